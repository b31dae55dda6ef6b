// What players do in a round.
import { checkInputs, InvalidInputsError, TICKS_PER_SECOND } from "ninedots-pacman";
import { type Move, placedIn } from "ninedots-sudoku/game";
import { type Member, ROOM } from "../../contract/room-rules.ts";
import type { Parsed } from "../../contract/routes.ts";
import { moveFits } from "../../contract/sudoku-game.ts";
import { SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import { playedPart } from "../judge.ts";
import { boardOf, givensOf, gridOf, sudokuOf } from "./boards.ts";
import { requireIn } from "./members.ts";
import { endIfAllDone, endSudoku, requireOpenRound } from "./rounds.ts";
import type { Draft, Run, State } from "./state.ts";

type SentMove = Parsed<"POST /api/rooms/:code/moves", "body">;
type SentRun = Parsed<"POST /api/rooms/:code/run", "body">;

/** A run may be this far ahead of the server's clock, as a device only estimates it. */
const SLACK_MS = SECOND;
/** A hint's step strikes a few dozen notes at most. */
const MOST_STRUCK = 256;

const invalid = (message: string) => new ApiError("invalid-request", message);

/** An id is one player's own, so that no one can use up another's. */
export const moveKey = (code: string, player: number, id: string) => `${code} ${player} ${id}`;

export function moveIn({ cell, digit, move }: SentMove): Move {
  if (move && cell === undefined && digit === undefined) return move;
  if (move || cell === undefined || digit === undefined) {
    throw invalid('A move has a "cell" and a "digit", or else a "move".');
  }
  return { type: "digit", cells: [cell], digit };
}

function requireAllowed(state: State, member: Member, move: Move): void {
  const givens = givensOf(state, member);
  if (!moveFits(move, Math.sqrt(givens.length))) {
    throw invalid("The move names a cell or a digit that this board does not have.");
  }
  switch (move.type) {
    case "digit":
      if (move.cells.some((cell) => givens[cell])) throw invalid("A given cannot be changed.");
      return;
    case "centre":
    case "corner":
    case "clear-notes":
      return;
    case "automatic":
      if (state.room.round!.mode === "together") throw invalid("A shared board has no Auto notes.");
      return;
    case "step":
      if (!state.room.round!.hints) throw new ApiError("hints-off", "This round has no hints.");
      if (move.strike.length > MOST_STRUCK) throw invalid("No hint strikes so many notes.");
      return;
    case "undo":
    case "redo": {
      if (move.entries.length !== 1) throw invalid("An undo or a redo names one move.");
      const named = boardOf(state, member).log.find(({ id }) => id === move.entries[0]);
      if (named && named.by !== String(member.id)) throw invalid("That move is someone else's.");
      return;
    }
    default:
      throw invalid(`A room has no "${move.type}" move.`);
  }
}

export function makeMove(draft: Draft, player: number, sent: SentMove, move: Move): void {
  const member = requireIn(draft.room, player);
  const key = moveKey(draft.room.code, player, sent.id);
  if (draft.keys.has(key)) return;
  requireOpenRound(draft.state, member, sent.round);
  const { mode, startsAt } = draft.room.round!;
  if (mode === "pacman") throw new ApiError("round-not-open", "This round is a Pacman race.");
  requireAllowed(draft.state, member, move);

  const { log } = boardOf(draft.state, member);
  if (log.some(({ id }) => id === sent.id))
    throw new ApiError("id-taken", "Another move has this id.");
  const ms = Math.max(0, draft.now - startsAt);
  const entry = { id: sent.id, by: String(player), at: draft.room.seq + 1, ms, move };
  if (mode === "together") draft.add({ type: "moved", entry }, undefined, key);
  else {
    const filled = placedIn([...log, entry], givensOf(draft.state, member)).size;
    draft.add({ type: "filled", player, move: entry.id, filled }, { entry }, key);
  }

  if (gridOf(draft.state, member) !== sudokuOf(draft.state).solution) return;
  if (mode === "together") return endSudoku(draft);
  const ahead = draft.room.members.filter((other) => other.place !== null);
  const place = draft.room.round!.unranked ? 1 : 1 + ahead.length;
  draft.add({ type: "finished", player, place, ms });
  endIfAllDone(draft);
}

export function isFullButWrong(state: State, member: Member): boolean {
  if (!state.room.puzzle) return false;
  const grid = gridOf(state, member);
  return !grid.includes(".") && grid !== sudokuOf(state).solution;
}

/** Pieces of two different games would make a run that no one played. */
function requireSameStart(run: Run | undefined, { from, ticks, inputs }: SentRun): void {
  if (!run) return;
  const shared = (all: Run["inputs"]) =>
    `${playedPart(all, Math.min(ticks, run.ticks)).filter(([tick]) => tick >= from)}`;
  if (shared(inputs) === shared(run.inputs)) return;
  throw new ApiError("run-differs", "The server has other inputs for these ticks. Read the room.");
}

export function extendRun(draft: Draft, player: number, sent: SentRun): void {
  const member = requireIn(draft.room, player);
  const { runs, lateAt, room } = draft.state;
  const { ticks: had = 0, done = false } = runs[player] ?? {};
  if ((sent.round ?? room.round?.number) === room.round?.number) {
    requireSameStart(runs[player], sent);
    if (sent.ticks <= had && (done || !sent.done)) return;
  }
  requireOpenRound(draft.state, member, sent.round);
  const { mode, startsAt, endsAt } = room.round!;
  if (mode !== "pacman" || done) throw new ApiError("round-not-open", "You have no run open.");
  if (sent.from > had)
    throw new ApiError("invalid-inputs", `The server's run ends at tick ${had}.`);
  try {
    checkInputs(sent.inputs, sent.ticks);
  } catch (error) {
    if (!(error instanceof InvalidInputsError)) throw error;
    throw new ApiError("invalid-inputs", error.message);
  }

  const ticksIn = (ms: number) => Math.floor((ms * TICKS_PER_SECOND) / SECOND);
  const since = lateAt[player] ?? startsAt;
  // What goes beyond the race's end is cut off, as the owner may just have brought that forward.
  const last = ticksIn(Math.min(ROOM.pacmanMs, endsAt! - since + SLACK_MS));
  const ticks = Math.max(had, Math.min(sent.ticks, last));
  if (ticks > Math.max(had, ticksIn(draft.now - since + SLACK_MS))) {
    throw new ApiError("run-too-early", "The race has not lasted that long yet.", SECOND);
  }
  const inputs = playedPart(sent.inputs, ticks).filter(([tick]) => tick >= had);
  draft.add({ type: "ran", player, ticks }, { run: { inputs, done: sent.done ?? false } });
  endIfAllDone(draft);
}
