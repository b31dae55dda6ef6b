import { digitsOf, lineOf } from "../geometry/digits.ts";
import { isSolved } from "../puzzle/conflicts.ts";
import { unreplaced } from "./authors.ts";
import { type Author, endingOf, type Game, withMoves } from "./game.ts";
import { type Gesture, gesturesBetween, moveFor } from "./gestures.ts";
import { type LogEntry, type Move, standingIn } from "./log.ts";
import { withMarks } from "./markup.ts";
import { applyMove, type BoardMove, makeMove, type BoardState, startOf } from "./position.ts";

/** A log this long is cut at the next move. */
export const MAX_MOVES = 10_000;

/** The author of the moves that came from a version 1 game. */
export const VERSION_1 = "v1";

/** The author of the moves that came in a link. */
export const LINK = "link";

export type Played = Pick<Game, "puzzle" | "log">;

export function makeEntry(
  position: BoardState,
  { by, move }: Pick<LogEntry<BoardMove>, "by" | "move">,
) {
  // Version 1 remembered no struck or displaced notes, and its boards must look as they did.
  if (by === VERSION_1) {
    for (const notes of [position.struck, ...Object.values(position.displaced)]) notes.fill(0);
  }
  makeMove(position, move);
}

export function positionOf({ puzzle, log }: Played, position = startOf(puzzle)): BoardState {
  // Marks touch nothing else, and are drawn in one go.
  let drawing = [];
  for (const entry of standingIn(log)) {
    if (entry.move.type === "restart") drawing = [];
    if (entry.move.type === "mark") drawing.push(entry.move);
    else makeEntry(position, entry);
  }
  position.markup = withMarks(position.markup, drawing);
  const ending = endingOf(log)?.move;
  if (ending?.type === "finish") position.digits = digitsOf(ending.grid);
  return position;
}

/** The moves that gestures come to, one after the other. */
export function movesFor(position: BoardState, gestures: readonly Gesture[]): BoardMove[] {
  return gestures.map((gesture) => {
    const move = moveFor(position, gesture);
    position = applyMove(position, move);
    return move;
  });
}

/** Ends a game whose board is solved, as it may be by a move or by a merge. */
export function finishIfSolved(game: Game, author: Author): Game {
  if (game.status !== "playing") return game;
  const { digits, shape } = positionOf(game);
  if (!isSolved(digits, shape)) return game;
  return withMoves(game, [{ type: "finish", grid: lineOf(digits) }], author);
}

/**
 * A full log gives up its undo history rather than refuse a move. The moves that nothing has
 * replaced stay in their places, so that another device's late ones still fit in among them.
 */
function withRoom(game: Game, author: Author): Game {
  if (game.log.length < MAX_MOVES) return game;
  const shown = unreplaced(game.log);
  const seen = new Map<string, number>();
  const keep: string[] = [];
  for (const entry of game.log) {
    const { by, at, move } = entry;
    const earlier = move.type === "cut" ? move.seen : [];
    for (const [name, time] of [...(earlier ?? []), [by, at] as const]) {
      seen.set(name, Math.max(time, seen.get(name) ?? 0));
    }
    if (shown.has(entry) || move.type === "aid" || !earlier) keep.push(entry.id);
  }
  const move: Move = { type: "cut", seen: [...seen], keep: keep.slice(-MAX_MOVES / 2) };
  const cut = withMoves(game, [move], author);
  // A dropped move may have had side effects, such as a digit that took a note away.
  const left = positionOf(cut);
  return withMoves(cut, movesFor(left, gesturesBetween(left, positionOf(game))), author);
}

export function play(game: Game, move: Move, author: Author): Game {
  if (game.status !== "playing") return game;
  return finishIfSolved(withRoom(withMoves(game, [move], author), author), author);
}

/** The entries to undo to reach the last board with no wrong digit. A slip already mended costs nothing. */
export function sinceMistake({ puzzle, log }: Played, solution: string): string[] {
  const right = digitsOf(solution);
  const position = startOf(puzzle);
  let since: string[] = [];
  for (const entry of standingIn(log)) {
    if (entry.move.type !== "mark") makeEntry(position, entry);
    if (position.digits.every((digit, cell) => !digit || digit === right[cell])) since = [];
    else since.push(entry.id);
  }
  return since;
}
