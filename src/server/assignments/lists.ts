// Assignments as a member's home page and a group's page show them.
import type { Assignment, ListedAssignment } from "../../contract/assignments.ts";
import type { Database, Reader } from "../db/database.ts";
import { groupById, requireMember } from "../groups/groups.ts";
import {
  assigneesOf,
  type AssignmentRow,
  inGroupsOf,
  isHandedTo,
  openTo,
  type OwnAssignment,
} from "./assignments.ts";
import { withSeat } from "./seats.ts";
import { kindOf, storedTaskOf } from "./tasks.ts";
import { ticketsFor } from "./tickets.ts";

const CURRENT = 50;
const PAGE = 10;

function headingOf(row: AssignmentRow) {
  const { id, title, items: count, due, created_at: createdAt } = row;
  return { id, title, type: storedTaskOf(row).type, count, due, createdAt };
}

const finishedIn = (db: Reader, ids: number[]) =>
  db
    .selectFrom("assignment_work")
    .where("assignment_id", "in", ids)
    .where("finished_at", "is not", null);

async function ownFinishes(db: Reader, rows: AssignmentRow[], playerId: number) {
  const ids = rows.map(({ id }) => id);
  const own = finishedIn(db, ids).where("player_id", "=", playerId).orderBy("item");
  const finishes = ids.length > 0 ? await own.select(["assignment_id", "item"]).execute() : [];
  return (id: number) => finishes.filter((one) => one.assignment_id === id).map(({ item }) => item);
}

export async function describeAssignments(db: Database, rows: OwnAssignment[], playerId: number) {
  const doneOf = await ownFinishes(db.read, rows, playerId);
  const described: Assignment[] = [];
  for (const row of rows) {
    const known = described.find(({ group }) => group.id === row.group_id)?.group;
    const group = known ?? (await groupById(db.read, row.group_id));
    if (!group) continue;
    const task = storedTaskOf(await withSeat(db, row, playerId));
    described.push({
      ...headingOf(row),
      group: { id: group.id, name: group.name, emblem: group.emblem },
      leads: row.role === "leader",
      hints: row.hints === 1,
      task: kindOf(task).shown(task, { salt: row.salt, playerId }),
      done: doneOf(row.id),
      tickets: row.role === "leader" ? undefined : ticketsFor(row, playerId),
    });
  }
  return described;
}

export async function currentAssignments(db: Database, playerId: number, today: string) {
  const current = inGroupsOf(db.read, playerId)
    .where("current_until", ">=", today)
    .where(isHandedTo);
  const rows = await current.orderBy("assignments.id", "desc").limit(CURRENT).execute();
  return describeAssignments(db, rows, playerId);
}

async function finishersOf(db: Reader, rows: AssignmentRow[]) {
  const ids = rows.map(({ id }) => id);
  const assignees = await assigneesOf(db, ids).select(["assignments.id", "player_id"]).execute();
  const counts = await finishedIn(db, ids)
    .select(({ fn }) => ["assignment_id", "player_id", fn.countAll<number>().as("count")])
    .groupBy(["assignment_id", "player_id"])
    .execute();
  const doneBy = new Map(counts.map((one) => [`${one.assignment_id} ${one.player_id}`, one.count]));
  return ({ id, items }: AssignmentRow) => {
    const own = assignees.filter((one) => one.id === id);
    const finishers = own.filter(({ player_id }) => doneBy.get(`${id} ${player_id}`) === items);
    return { done: finishers.length, of: own.length };
  };
}

async function tallyFor(db: Reader, rows: AssignmentRow[], playerId: number) {
  const doneOf = await ownFinishes(db, rows, playerId);
  return ({ id, items }: AssignmentRow) => ({ done: doneOf(id).length, of: items });
}

export async function listOfGroup(db: Reader, groupId: number, playerId: number, cursor?: number) {
  const { role } = await requireMember(db, groupId, playerId);
  const found = await openTo(db, playerId)
    .where("assignments.group_id", "=", groupId)
    .$if(cursor !== undefined, (all) => all.where("assignments.id", "<", cursor!))
    .orderBy("assignments.id", "desc")
    .limit(PAGE + 1)
    .execute();
  const rows = found.slice(0, PAGE);
  if (rows.length === 0) return { assignments: [], next: null };
  const tally = await (role === "leader" ? finishersOf(db, rows) : tallyFor(db, rows, playerId));
  const assignments: ListedAssignment[] = rows.map((row) => ({ ...headingOf(row), ...tally(row) }));
  return { assignments, next: found.length > PAGE ? rows.at(-1)!.id : null };
}
