// What deleting an account would do to other people, to be said before it is done.
import type { Aftermath } from "../../contract/years.ts";
import type { Reader } from "../db/database.ts";
import { groupsOf } from "../groups/groups.ts";
import { fateOf } from "../groups/members.ts";

export async function aftermathOf(db: Reader, playerId: number): Promise<Aftermath> {
  const groups: Aftermath["groups"] = [];
  for (const group of await groupsOf(db, playerId).orderBy("id").execute()) {
    const { name, kind } = group;
    const end = await fateOf(db, group, playerId);
    if (end) groups.push({ name, kind, fate: end.fate, heir: end.heir?.name ?? null });
  }
  const { challenges } = await db
    .selectFrom("challenges")
    .select(({ fn }) => fn.countAll<number>().as("challenges"))
    .where("player_id", "=", playerId)
    .executeTakeFirstOrThrow();
  return { groups, challenges };
}
