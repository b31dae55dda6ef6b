// Which daily a group plays. Each choice is kept with its first day, so that the past stays as it was.
import type { DailyChoice } from "../../contract/leagues.ts";
import type { Reader, Tx } from "../db/database.ts";

export async function choicesOf(db: Reader, groupId: number) {
  const rows = await db
    .selectFrom("daily_choices")
    .select(["from_day", "daily"])
    .where("group_id", "=", groupId)
    .orderBy("from_day", "desc")
    .execute();
  const all = rows.map(({ from_day, daily }) => ({
    from: from_day,
    daily: JSON.parse(daily ?? "null") as DailyChoice,
  }));
  return {
    latest: all[0],
    on: (day: string) => all.find(({ from }) => from <= day)?.daily ?? null,
  };
}

/** Replaces whatever was chosen for that day and after. */
export async function storeChoice(tx: Tx, groupId: number, from: string, daily: DailyChoice) {
  const own = tx.deleteFrom("daily_choices").where("group_id", "=", groupId);
  await own.where("from_day", ">=", from).execute();
  const text = JSON.stringify(daily);
  if (text === JSON.stringify((await choicesOf(tx, groupId)).on(from))) return;
  await tx
    .insertInto("daily_choices")
    .values({ group_id: groupId, from_day: from, daily: daily && text })
    .execute();
}
