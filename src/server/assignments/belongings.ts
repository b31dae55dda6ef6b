import type { Reader } from "../db/database.ts";
import type { Belongings } from "../players/belongings.ts";

async function* workOf(db: Reader, playerId: number) {
  const rows = await db
    .selectFrom("assignment_work")
    .innerJoin("assignments", "assignments.id", "assignment_id")
    .select(["id as assignmentId", "group_id as groupId", "title", "item as index"])
    .select(["right_cells as right", "assignment_work.hints", "slips", "ms", "score", "recording"])
    .select("finished_at as finishedAt")
    .where("player_id", "=", playerId)
    .orderBy("id")
    .orderBy("item")
    .execute();
  for (const row of rows)
    yield { ...row, recording: JSON.parse(row.recording ?? "null") as unknown };
}

export const assignmentBelongings: Belongings = {
  assignees: { export: "with another table", merge: "accounts only" },
  assignment_work: {
    export: (db, id) => ({ assignmentWork: workOf(db, id) }),
    merge: "accounts only",
  },
};
