// Which daily a group plays. Each choice is kept with its first day, so that the past stays as it was.
import { addDays } from "../../contract/days.ts";
import type { DailyChoice } from "../../contract/leagues.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockOn } from "../db/locks.ts";
import type { Services } from "../services.ts";

export async function choicesOf(db: Reader, groupId: number) {
  const rows = await db
    .selectFrom("daily_choices")
    .select(["from_day", "daily"])
    .where("group_id", "=", groupId)
    .orderBy("from_day", "desc")
    .execute();
  const group = await db
    .selectFrom("groups")
    .select("suited_from")
    .where("id", "=", groupId)
    .executeTakeFirst();
  const unchosen = (day: string): DailyChoice =>
    group?.suited_from && day >= group.suited_from ? "suited" : null;
  const all = rows.map(({ from_day, daily }) => ({
    from: from_day,
    daily: JSON.parse(daily ?? "null") as DailyChoice,
  }));
  return {
    latest: all[0],
    on: (day: string) => (all.find(({ from }) => from <= day) ?? { daily: unchosen(day) }).daily,
  };
}

/** The latest choice, and its first day. */
export async function chosenBy(db: Reader, groupId: number, today: string) {
  const choices = await choicesOf(db, groupId);
  return choices.latest ?? { daily: choices.on(today), from: today };
}

/** Replaces whatever was chosen for that day and after. */
export async function storeChoice(tx: Tx, groupId: number, from: string, daily: DailyChoice) {
  const own = tx.deleteFrom("daily_choices").where("group_id", "=", groupId);
  await own.where("from_day", ">=", from).execute();
  const text = JSON.stringify(daily);
  const { latest } = await choicesOf(tx, groupId);
  if (latest && text === JSON.stringify(latest.daily)) return;
  await tx
    .insertInto("daily_choices")
    .values({ group_id: groupId, from_day: from, daily: daily && text })
    .execute();
}

/** Classes from before there were suited dailies get them from tomorrow, so their league's past stays. */
export async function suitOlderClasses({ db, calendar }: Services): Promise<void> {
  const some = db.read.selectFrom("groups").select("id").where("kind", "=", "class");
  if (!(await some.where("suited_from", "is", null).executeTakeFirst())) return;
  const suited_from = addDays(calendar.today(), 1);
  await db.writeUnder([lockOn("daily", suited_from)], (tx) =>
    tx
      .updateTable("groups")
      .set({ suited_from })
      .where("kind", "=", "class")
      .where("suited_from", "is", null)
      .execute(),
  );
}
