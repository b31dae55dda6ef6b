// Gives each member of a disguised assignment a seat, which decides their form of each puzzle.
import { seated } from "ninedots-sudoku/game";
import type { Database, Tx } from "../db/database.ts";
import { groupLock } from "../groups/groups.ts";
import { assigneesOf, type AssignmentRow, type OwnAssignment } from "./assignments.ts";
import { storedTaskOf } from "./tasks.ts";

function seatsOf(row: Pick<AssignmentRow, "task">) {
  const task = storedTaskOf(row);
  return task.type === "sudoku" ? task.seats : undefined;
}

/** Needs the group's lock. Gives the task as it then stands. One who left keeps their seat, as they may return. */
export async function seatMembers(tx: Tx, id: number): Promise<string | undefined> {
  const found = tx.selectFrom("assignments").select("task").where("id", "=", id);
  const row = await found.executeTakeFirst();
  const before = row && seatsOf(row);
  if (!before) return row?.task;
  const members = await assigneesOf(tx, [id]).select("player_id").orderBy("player_id").execute();
  const seats = seated([...before, ...members.map(({ player_id }) => player_id)], before);
  const task = JSON.stringify({ ...storedTaskOf(row), seats });
  await tx.updateTable("assignments").set({ task }).where("id", "=", id).execute();
  return task;
}

/** A member who joined after the handing out is seated as they first look. */
export async function withSeat(db: Database, row: OwnAssignment, playerId: number) {
  if (row.role === "leader" || (seatsOf(row)?.includes(playerId) ?? true)) return row;
  const task = await db.writeUnder([groupLock(row.group_id)], (tx) => seatMembers(tx, row.id));
  return { ...row, task: task ?? row.task };
}
