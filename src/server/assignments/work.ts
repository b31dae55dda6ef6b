// A member's work on each item. For a Sudoku it is a summary, renewed whenever the game is saved.
import {
  addToTally,
  endingOf,
  type Game,
  progressOf,
  type Tally,
  tallyOf,
} from "ninedots-sudoku/game";
import type { HandedIn, Presence } from "../../contract/assignments.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { refuseArchived } from "../groups/groups.ts";
import { solves } from "../judge.ts";
import type { Services } from "../services.ts";
import { findGame } from "../sudoku/games.ts";
import type { Place, Save } from "../sudoku/places.ts";
import { announce } from "../topics/announce.ts";
import {
  type AssignmentRow,
  findAssignment,
  findTaking,
  holderOf,
  noSuchAssignment,
  type OwnAssignment,
  requireAssignment,
} from "./assignments.ts";
import { requireDealt } from "./dealing.ts";
import { puzzleFor, rungAt } from "./puzzles.ts";
import { kindOf, storedTaskOf } from "./tasks.ts";

export type Work = Schema["assignment_work"];
type Item = Pick<Work, "assignment_id" | "player_id" | "item">;

const UNTOUCHED = { right_cells: 0, hints: 0, slips: 0, ms: 0, idle_ms: 0, heard_at: 0 };
const NO_RESULT = {
  score: null,
  recording: null,
  tally: null,
  level: null,
  review: null,
  finished_at: null,
};

export async function workOn(db: Reader, item: Item): Promise<Work> {
  const all = db.selectFrom("assignment_work").selectAll();
  const stored = await all.where((eb) => eb.and(item)).executeTakeFirst();
  return stored ?? { ...item, ...UNTOUCHED, ...NO_RESULT };
}

async function storeWork(tx: Tx, work: Work): Promise<void> {
  announce(tx, `assignment:${work.assignment_id}`);
  await tx
    .insertInto("assignment_work")
    .values(work)
    .onConflict((on) => on.columns(["assignment_id", "player_id", "item"]).doUpdateSet(work))
    .execute();
}

/** The stored tally with a save's new entries, or else a new one of the whole log. */
async function tallyAfter(
  tx: Tx,
  save: Save,
  solved: Parameters<typeof tallyOf>[1],
  stored: string | null,
) {
  const { playerId, game, added } = save;
  if (!added) return tallyOf(game.log, solved);
  const before = JSON.parse(stored ?? "{}") as Tally & { revision?: number };
  const tally = before.revision === added.toRevision && addToTally(before, added.entries, solved);
  return tally || tallyOf((await findGame(tx, playerId, { id: game.id }))!.game!.log, solved);
}

/** The member's form of a puzzle, if `game` is their own game of it. */
export function itemOf(
  row: AssignmentRow & Pick<OwnAssignment, "level">,
  playerId: number,
  index: number,
  game: Game,
) {
  const task = storedTaskOf(row);
  const own = task.type === "sudoku" && puzzleFor(task, holderOf(row, playerId), index);
  return own && own.gameId === game.id && own.puzzle === game.puzzle ? own : undefined;
}

/** A device's clock may be wrong, but the work was done after the handing out and before it arrived. */
const finishedAt = ({ created_at }: AssignmentRow, arrival: number, claimed = arrival) =>
  Math.min(Math.max(claimed, created_at), arrival);

/** Sums up a saved game, if it is the player's own game of an assigned puzzle. */
async function noteGame(tx: Tx, save: Save): Promise<void> {
  const { playerId, game, at, revision } = save;
  if (game.origin?.type !== "assignment") return;
  const { id, index } = game.origin;
  const ending = endingOf(game.log);
  const row = await findTaking(tx, id, playerId, ending?.at);
  const own = row && itemOf(row, playerId, index, game);
  if (!own) return;

  const solved = ending?.move.type === "finish" && solves(ending.move.grid, own.puzzle);
  const before = await workOn(tx, { assignment_id: id, player_id: playerId, item: index });
  // Once handed in, a puzzle waits only for the game that solved it.
  if (before.finished_at !== null && !solved) return;
  const tally = await tallyAfter(tx, save, own, before.tally);
  const { right, hints, slips, idleMs } = progressOf(game, tally, own.solution);
  // Deleting a game and starting afresh washes nothing off, and solving it again changes nothing.
  const kept = JSON.stringify(solved ? { finish: ending.id } : { ...tally, revision });
  if (before.finished_at !== null && before.right_cells === right && before.tally !== kept) return;
  await storeWork(tx, {
    ...before,
    right_cells: right,
    hints: Math.max(before.hints, hints),
    slips: Math.max(before.slips, slips),
    ms: solved ? game.ms : Math.max(before.ms, game.ms),
    idle_ms: idleMs,
    tally: kept,
    level: rungAt(own),
    review: before.tally === kept ? before.review : null,
    heard_at: at,
    // The finish itself may have come first, without its time.
    finished_at: solved ? finishedAt(row, before.finished_at ?? at, ending.at) : null,
  });
}

export const assignmentPlace: Place = { saved: noteGame };

/** The first finish of an item stands. Until there is one, the best try does. */
export async function handIn(services: Services, id: number, playerId: number, work: HandedIn) {
  const { db, now } = services;
  const present = await findAssignment(db.read, id, playerId);
  const row =
    present && !present.archived_at
      ? await requireDealt(services, id, playerId)
      : await findTaking(db.read, id, playerId, work.at);
  if (!row && present) refuseArchived(present);
  if (!row) throw noSuchAssignment();
  const task = storedTaskOf(row);
  const verdict = await kindOf(task).judge(services, task, holderOf(row, playerId), work);
  if (!verdict || verdict.item >= row.items) {
    throw new ApiError("assignment-not-found", "This assignment has no such item.");
  }
  const { item, done, ...figures } = verdict;
  await db.writeFor(playerId, async (tx) => {
    if (!(await findTaking(tx, id, playerId, work.at))) throw noSuchAssignment();
    const before = await workOn(tx, { assignment_id: id, player_id: playerId, item });
    if (before.finished_at !== null || (!done && figures.score! <= (before.score ?? -1))) return;
    await storeWork(tx, {
      ...before,
      ...figures,
      ...kindOf(task).underWay?.({ ...before, ...figures }, before),
      // There is nothing to review, unless a solved game follows.
      review: done ? "[]" : null,
      finished_at: done ? finishedAt(row, now(), work.at) : null,
      heard_at: now(),
    });
  });
}

/** A lesson or a maze saves nothing until it ends, so its page says that it is open. */
export async function notePresence(
  services: Services,
  id: number,
  playerId: number,
  { index: item, idleMs, ...effort }: Presence,
): Promise<void> {
  await services.db.writeFor(playerId, async (tx) => {
    const row = refuseArchived(await requireAssignment(services, id, playerId, tx));
    const { underWay } = kindOf(row);
    if (!underWay || item >= row.items) {
      throw new ApiError("assignment-not-found", "This is no position of a lesson, and no maze.");
    }
    const before = await workOn(tx, { assignment_id: id, player_id: playerId, item });
    if (before.finished_at !== null) return;
    const news = { ...underWay(effort, before), idle_ms: idleMs, heard_at: services.now() };
    await storeWork(tx, { ...before, ...news });
  });
}
