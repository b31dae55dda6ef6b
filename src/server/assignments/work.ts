// A member's work on each item. For a Sudoku it is a summary, renewed whenever the game is saved.
import { TICKS_PER_SECOND } from "ninedots-pacman";
import { addToTally, endingOf, progressOf, type Tally, tallyOf } from "ninedots-sudoku/game";
import type { Recording } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import { SECOND } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { checkRecording, playedPart } from "../pacman/recording.ts";
import type { Services } from "../services.ts";
import { findGame } from "../sudoku/games.ts";
import type { Place, Save } from "../sudoku/places.ts";
import { announce } from "../topics/announce.ts";
import { findAssignment, requireAssignment } from "./assignments.ts";
import { puzzleFor, storedTaskOf } from "./tasks.ts";

export type Work = Schema["assignment_work"];
type Item = Pick<Work, "assignment_id" | "player_id" | "item">;

const UNTOUCHED = { right_cells: 0, hints: 0, slips: 0, ms: 0, idle_ms: 0 };
const NO_RESULT = { score: null, recording: null, tally: null, finished_at: null };

export const findWork = (db: Reader, item: Item) =>
  db
    .selectFrom("assignment_work")
    .selectAll()
    .where((eb) => eb.and(item))
    .executeTakeFirst();

/** `change` gives what differs from before, or nothing to leave the row as it is. */
async function changeWork(
  tx: Tx,
  item: Item,
  at: number,
  change: (before: Work) => Promise<Partial<Work> | undefined> | Partial<Work> | undefined,
): Promise<void> {
  const stored = await findWork(tx, item);
  const before = stored ?? { ...item, ...UNTOUCHED, ...NO_RESULT, heard_at: at };
  const changes = await change(before);
  if (!changes) return;
  announce(tx, `assignment:${item.assignment_id}`);
  const renewed = { ...changes, heard_at: at };
  await tx
    .insertInto("assignment_work")
    .values({ ...before, ...renewed })
    .onConflict((on) => on.columns(["assignment_id", "player_id", "item"]).doUpdateSet(renewed))
    .execute();
}

const noSuchItem = (what: string) =>
  new ApiError("assignment-not-found", `This assignment has no such ${what}.`);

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

/** Sums up a saved game, if it is the player's own game of an assigned puzzle. */
async function noteGame(tx: Tx, save: Save): Promise<void> {
  const { playerId, game, at, revision } = save;
  if (game.origin?.type !== "assignment") return;
  const { id, index } = game.origin;
  const row = await findAssignment(tx, id, playerId);
  const own = row && puzzleFor(row, playerId, index);
  if (!row || own?.gameId !== game.id || own.puzzle !== game.puzzle) return;

  const ending = endingOf(game.log);
  const solved = ending?.move.type === "finish" && ending.move.grid === own.solution;
  await changeWork(
    tx,
    { assignment_id: id, player_id: playerId, item: index },
    at,
    async (before) => {
      // Once handed in, a puzzle waits only for the game that solved it.
      if (before.finished_at !== null && !solved) return undefined;
      const tally = await tallyAfter(tx, save, own, before.tally);
      const { right, hints, slips, idleMs } = progressOf(game, tally, own.solution);
      // Deleting a game and starting afresh washes nothing off, and solving it again changes nothing.
      const kept = JSON.stringify(solved ? { finish: ending.id } : { ...tally, revision });
      const wasSolved = before.finished_at !== null && before.right_cells === right;
      if (wasSolved && before.tally !== kept) return undefined;
      return {
        right_cells: right,
        hints: Math.max(before.hints, hints),
        slips: Math.max(before.slips, slips),
        ms: solved ? game.ms : Math.max(before.ms, game.ms),
        idle_ms: idleMs,
        tally: kept,
        finished_at: before.finished_at ?? (solved ? at : null),
      };
    },
  );
}

export const assignmentPlace: Place = { saved: noteGame };

export function finishPuzzle(
  { db, now }: Services,
  id: number,
  playerId: number,
  { index, grid }: Parsed<"POST /api/assignments/:id/finish", "body">,
): Promise<void> {
  return db.writeFor(playerId, async (tx) => {
    const own = puzzleFor(await requireAssignment(tx, id, playerId), playerId, index);
    if (!own) throw noSuchItem("puzzle");
    if (grid !== own.solution) {
      throw new ApiError("wrong-grid", "This grid does not solve the puzzle.");
    }
    const [item, at] = [{ assignment_id: id, player_id: playerId, item: index }, now()];
    await changeWork(tx, item, at, ({ finished_at }) =>
      finished_at === null ? { finished_at: at } : undefined,
    );
  });
}

/** A lesson's positions are made on the device, so this is taken on trust. */
export function finishPractice(
  { db, now }: Services,
  id: number,
  playerId: number,
  { index, ...effort }: Parsed<"POST /api/assignments/:id/practice", "body">,
): Promise<void> {
  return db.writeFor(playerId, async (tx) => {
    const row = await requireAssignment(tx, id, playerId);
    if (storedTaskOf(row).type !== "lesson" || index >= row.items) throw noSuchItem("position");
    const [item, at] = [{ assignment_id: id, player_id: playerId, item: index }, now()];
    await changeWork(tx, item, at, ({ finished_at }) =>
      finished_at === null ? { ...effort, finished_at: at } : undefined,
    );
  });
}

export async function finishMaze(
  { db, now, workers }: Services,
  id: number,
  playerId: number,
  recording: Recording,
): Promise<void> {
  const task = storedTaskOf(await requireAssignment(db.read, id, playerId));
  if (task.type !== "maze") throw noSuchItem("maze");
  checkRecording(recording);
  const played = await workers.run("replay", { ...recording, setup: task.setup }, playerId);
  const { inputs, ticks } = playedPart(recording, played.ticks);
  const cleared = played.passedLevel > 0;

  await db.writeFor(playerId, async (tx) => {
    await requireAssignment(tx, id, playerId);
    const [item, at] = [{ assignment_id: id, player_id: playerId, item: 0 }, now()];
    await changeWork(tx, item, at, ({ finished_at, score }) => {
      if (finished_at !== null || (!cleared && played.score <= (score ?? -1))) return undefined;
      return {
        score: played.score,
        ms: Math.round((ticks * SECOND) / TICKS_PER_SECOND),
        recording: JSON.stringify({ inputs: JSON.parse(inputs) as unknown, ticks }),
        finished_at: cleared ? at : null,
      };
    });
  });
}
