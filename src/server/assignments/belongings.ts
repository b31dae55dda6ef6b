import type { Reader } from "../db/database.ts";
import type { Belongings } from "../players/belongings.ts";

async function* workOf(db: Reader, playerId: number) {
  const rows = await db
    .selectFrom("assignment_work")
    .innerJoin("assignments", "assignments.id", "assignment_id")
    .select(["id as assignmentId", "group_id as groupId", "title", "item as index"])
    .select(["right_cells as right", "assignment_work.hints", "slips", "ms", "score", "recording"])
    .select(["finished_at as finishedAt", "level", "review"])
    .where("player_id", "=", playerId)
    .orderBy("id")
    .orderBy("item")
    .execute();
  const parsed = (json: string | null) => JSON.parse(json ?? "null") as unknown;
  for (const row of rows) {
    yield { ...row, recording: parsed(row.recording), review: parsed(row.review) };
  }
}

/** What their leaders have noted about a pupil, which the pupil is never shown. */
async function notesOn(db: Reader, playerId: number) {
  const levels = await db
    .selectFrom("group_members")
    .select(["first_level as firstLevel", "fixed_level as fixedLevel"])
    .where("player_id", "=", playerId)
    .executeTakeFirst();
  const subgroups = await db
    .selectFrom("group_members")
    .innerJoin("subgroup_members", (on) =>
      on
        .onRef("subgroup_members.group_id", "=", "group_members.group_id")
        .onRef("subgroup_members.player_id", "=", "group_members.player_id"),
    )
    .innerJoin("subgroups", "subgroups.id", "subgroup_id")
    .select(["name", "level"])
    .where("group_members.player_id", "=", playerId)
    .orderBy("id")
    .execute();
  const placements = await db
    .selectFrom("placements")
    .select(["assignment_id as assignmentId", "level"])
    .where("player_id", "=", playerId)
    .orderBy("assignment_id")
    .execute();
  return { ...levels, subgroups, placements };
}

export const assignmentBelongings: Belongings = {
  subgroup_members: {
    export: async (db, id, byLeader) => (byLeader ? { leadersNotes: await notesOn(db, id) } : {}),
    merge: "accounts only",
  },
  placements: { export: "with another table", merge: "accounts only" },
  assignees: { export: "with another table", merge: "accounts only" },
  assignment_work: {
    export: (db, id) => ({ assignmentWork: workOf(db, id) }),
    merge: "accounts only",
  },
};
