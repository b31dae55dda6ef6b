// Gives a member their own form of an assignment when they first need it: a level, puzzles of that
// level, and a seat, which decides their disguise. Each is stored once, and never changes.
import { seated } from "ninedots-sudoku/game";
import { type Rung, RUNGS, stepOf } from "../../contract/ladder.ts";
import type { Reader, Tx } from "../db/database.ts";
import { playerLock } from "../db/locks.ts";
import { groupLock } from "../groups/groups.ts";
import type { Services } from "../services.ts";
import {
  assigneesOf,
  type AssignmentRow,
  noSuchAssignment,
  type OwnAssignment,
  recipeOf,
  requireAssignment,
} from "./assignments.ts";
import { easiestFirst, levelsIn } from "./levels.ts";
import { makePuzzles, puzzlesAt } from "./puzzles.ts";
import { storedTaskOf } from "./tasks.ts";

function sudokuOf(row: Pick<AssignmentRow, "task"> | undefined) {
  const task = row && storedTaskOf(row);
  return task?.type === "sudoku" ? task : undefined;
}

const rowOf = (db: Reader, id: number) =>
  db.selectFrom("assignments").selectAll().where("id", "=", id).executeTakeFirst();

async function reread(db: Reader, id: number): Promise<AssignmentRow> {
  const row = await rowOf(db, id);
  if (!row) throw noSuchAssignment();
  return row;
}

const storeTask = (tx: Tx, id: number, task: object) =>
  tx
    .updateTable("assignments")
    .set({ task: JSON.stringify(task) })
    .where("id", "=", id)
    .execute();

/** Needs the group's lock. One who left keeps their seat, as they may return. */
export async function seatMembers(tx: Tx, id: number): Promise<void> {
  const task = sudokuOf(await rowOf(tx, id));
  const before = task?.seats;
  if (!before) return;
  const members = await assigneesOf(tx, [id]).select("player_id").orderBy("player_id").execute();
  const seats = seated([...before, ...members.map(({ player_id }) => player_id)], before);
  await storeTask(tx, id, { ...task, seats });
}

/** A whole class may ask at once on a Monday, and all wait for the same puzzles. */
const beingMade = new Map<string, Promise<void>>();

/** Where another instance is quicker, or a leader has chosen anew meanwhile, these are thrown away. */
function makeMissing(services: Services, row: AssignmentRow, level: Rung | null): Promise<void> {
  async function make(): Promise<void> {
    const { puzzles: chosen, disguised } = recipeOf(row)!;
    const wanted = level ? { ...stepOf(level), count: row.items } : chosen!;
    // A group takes its turns at the workers as one player would.
    const puzzles = await makePuzzles(services, -row.group_id, wanted, disguised);
    await services.db.writeUnder([groupLock(row.group_id)], async (tx) => {
      const now = await rowOf(tx, row.id);
      const task = now?.salt === row.salt && sudokuOf(now);
      if (!task || puzzlesAt(task, level).length > 0) return;
      const made = level ? { byLevel: { ...task.byLevel, [level]: puzzles } } : { puzzles };
      await storeTask(tx, row.id, { ...task, ...made });
    });
  }
  const key = `${row.salt} ${level}`;
  const making = beingMade.get(key) ?? make().finally(() => beingMade.delete(key));
  beingMade.set(key, making);
  return making;
}

/** With the puzzles that everyone shares, if they were left for later. */
export async function withPuzzles(services: Services, row: AssignmentRow): Promise<AssignmentRow> {
  const task = sudokuOf(row);
  if (!task || task.byLevel || task.puzzles.length > 0) return row;
  await makeMissing(services, row, null);
  return withPuzzles(services, await reread(services.db.read, row.id));
}

export async function placementsIn(db: Reader, id: number): Promise<Map<number, Rung>> {
  const all = db.selectFrom("placements").select(["player_id", "level"]);
  const rows = await all.where("assignment_id", "=", id).execute();
  return new Map(rows.map(({ player_id, level }) => [player_id, level]));
}

/** The level of each who has none yet. A leader who tries it out gets that of the middle member. */
async function placementsFor(db: Reader, row: AssignmentRow, playerIds: number[]) {
  const placed = await placementsIn(db, row.id);
  const unplaced = playerIds.filter((id) => !placed.has(id));
  const own = await levelsIn(db, row.group_id, unplaced);
  const all = own.length < unplaced.length ? await levelsIn(db, row.group_id) : own;
  const middle = easiestFirst(all.map(({ level }) => level))[all.length >> 1] ?? RUNGS[0]!;
  return unplaced.map((player_id) => ({
    assignment_id: row.id,
    player_id,
    level: own.find(({ id }) => id === player_id)?.level ?? middle,
  }));
}

/** Gives the row as it then stands, or nothing if a leader has replaced its task meanwhile. */
export async function dealTo(services: Services, found: AssignmentRow, playerIds: number[]) {
  const { db } = services;
  const row = await withPuzzles(services, found);
  const task = sudokuOf(row);
  const placements = task?.byLevel ? await placementsFor(db.read, row, playerIds) : [];
  for (const level of new Set(placements.map(({ level }) => level))) {
    if (puzzlesAt(task!, level).length === 0) await makeMissing(services, row, level);
  }
  const locks = [groupLock(row.group_id), ...placements.map((one) => playerLock(one.player_id))];
  return db.writeUnder(locks, async (tx) => {
    if ((await reread(tx, row.id)).salt !== row.salt) return undefined;
    if (placements.length > 0) {
      const adding = tx.insertInto("placements").values(placements);
      await adding.onConflict((on) => on.doNothing()).execute();
    }
    await seatMembers(tx, row.id);
    return reread(tx, row.id);
  });
}

function isDealt(row: OwnAssignment, playerId: number): boolean {
  const task = sudokuOf(row);
  if (!task) return true;
  const isSeated = row.role === "leader" || (task.seats?.includes(playerId) ?? true);
  return isSeated && puzzlesAt(task, row.level).length > 0;
}

/** An assignment that is open to the player, with all that their form of it takes. */
export async function requireDealt(services: Services, id: number, playerId: number) {
  for (;;) {
    const row = await requireAssignment(services, id, playerId);
    if (isDealt(row, playerId)) return row;
    await dealTo(services, row, [playerId]);
  }
}
