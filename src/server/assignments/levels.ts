// Each member's level in a group: what their work there comes to, unless a leader overrules it.
import { setImmediate as nextTurn } from "node:timers/promises";
import { kindOf } from "ninedots-sudoku/game";
import { heightOf, type Rung, rungOf } from "../../contract/ladder.ts";
import type { MemberLevel } from "../../contract/years.ts";
import type { Reader } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import type { Act } from "../groups/groups.ts";
import { requireMembers } from "./audience.ts";
import { climb, type Try } from "./climbing.ts";

/** Of assigned puzzles, of their own, and of the group's dailies. */
const LATEST = 100;

type Member = Pick<Schema["group_members"], "group_id" | "player_id" | "joined_at" | "first_level">;

/** Since they joined. Of their own games, only those count that were solved with no help. */
async function earnedBy(db: Reader, { group_id, player_id, joined_at, first_level }: Member) {
  const assigned = await db
    .selectFrom("assignment_work")
    .innerJoin("assignments", "assignments.id", "assignment_id")
    .select(["level", "assignment_work.hints", "slips", "ms", "finished_at", "heard_at"])
    .where((eb) => eb.and({ group_id, player_id }))
    .where("heard_at", ">=", joined_at)
    .where("level", "is not", null)
    .orderBy("heard_at", "desc")
    .orderBy("assignment_id", "desc")
    .orderBy("item", "desc")
    .limit(LATEST)
    .execute();
  const own = await db
    .selectFrom("sudoku_results")
    .select(["puzzle", "level", "ms", "at"])
    .where("player_id", "=", player_id)
    .where("at", ">=", joined_at)
    .where("reason", "is", null)
    .orderBy("at", "desc")
    .limit(LATEST)
    .execute();
  const dailies = await db
    .selectFrom("group_attempts as attempt")
    .innerJoin("group_dailies as daily", (join) =>
      join.onRef("daily.group_id", "=", "attempt.group_id").onRef("daily.day", "=", "attempt.day"),
    )
    .select(["puzzle", "level", "ms", "started_at as at"])
    .where((eb) => eb.and({ "attempt.group_id": group_id, player_id }))
    .where("started_at", ">=", joined_at)
    .where("key", "is not", null)
    .$narrowType<{ ms: number }>()
    .orderBy("attempt.day", "desc")
    .limit(LATEST)
    .execute();

  const tries: (Try & { at: number })[] = assigned.reverse().map((work) => ({
    ...work,
    level: work.level!,
    finished: work.finished_at !== null,
    at: work.finished_at ?? work.heard_at,
  }));
  for (const { puzzle, ms, at, ...result } of [...own, ...dailies]) {
    const level = rungOf(kindOf(puzzle), result.level);
    if (level) tries.push({ level, finished: true, hints: 0, slips: 0, ms, at });
  }
  tries.sort((a, b) => a.at - b.at);
  return climb(first_level, tries);
}

export const easiestFirst = (rungs: Rung[]) => [...rungs].sort((a, b) => heightOf(a) - heightOf(b));

/** Of all but the leaders, or of `only` some. In several subgroups, a member gets the easiest's level. */
export async function levelsIn(db: Reader, groupId: number, only?: number[]) {
  if (only?.length === 0) return [];
  const members = await db
    .selectFrom("group_members")
    .innerJoin("players", "players.id", "player_id")
    .select(["group_id", "player_id", "name", "joined_at", "first_level", "fixed_level"])
    .where("group_id", "=", groupId)
    .where("role", "=", "member")
    .$if(only !== undefined, (all) => all.where("player_id", "in", only!))
    .orderBy("player_id")
    .execute();
  const overruled = await db
    .selectFrom("subgroups")
    .innerJoin("subgroup_members", "subgroup_id", "id")
    .select(["player_id", "level"])
    .where("subgroups.group_id", "=", groupId)
    .where("level", "is not", null)
    .execute();

  const levels: MemberLevel[] = [];
  for (const member of members) {
    const { player_id: id, name, fixed_level: fixed } = member;
    const earned = await earnedBy(db, member);
    const ofSubgroups = overruled.filter((row) => row.player_id === id).map((row) => row.level!);
    levels.push({
      id,
      name,
      earned,
      fixed,
      level: fixed ?? easiestFirst(ofSubgroups)[0] ?? earned,
    });
    if (members.length > 1) await nextTurn();
  }
  return levels;
}

export async function fixLevel({ tx, group }: Act, player_id: number, fixed_level: Rung | null) {
  await requireMembers(tx, group.id, [player_id]);
  const members = tx.updateTable("group_members").set({ fixed_level });
  await members.where((eb) => eb.and({ group_id: group.id, player_id })).execute();
}
