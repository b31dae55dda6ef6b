import { type Author, endingOf, type Game, withMoves } from "./game.ts";
import { type Gesture, gesturesBetween, moveFor } from "./gestures.ts";
import { type Entry, type Move, standingIn } from "./log.ts";
import { applyMove, type BoardMove, makeMove, type Position, startOf } from "./position.ts";
import { digitsOf, isSolved, lineOf } from "../geometry/shape.ts";

/** A log this long is cut at the next move. */
export const MAX_MOVES = 10_000;

/** The author of the moves that came from a version 1 game. */
export const VERSION_1 = "v1";

/** The author of the moves that came in a link. */
export const LINK = "link";

export type Played = Pick<Game, "puzzle" | "log">;

export function makeEntry(position: Position, { by, move }: Pick<Entry<BoardMove>, "by" | "move">) {
  // Version 1 remembered no struck or displaced notes, and its boards must look as they did.
  if (by === VERSION_1) {
    for (const notes of [position.struck, ...Object.values(position.displaced)]) notes.fill(0);
  }
  makeMove(position, move);
}

export function positionOf({ puzzle, log }: Played, position = startOf(puzzle)): Position {
  for (const entry of standingIn(log)) makeEntry(position, entry);
  const ending = endingOf(log)?.move;
  if (ending?.type === "finish") position.digits = digitsOf(ending.grid);
  return position;
}

/** The moves that gestures come to, one after the other. */
export function movesFor(position: Position, gestures: readonly Gesture[]): BoardMove[] {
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

/** A full log gives up its undo history rather than refuse a move. */
function withRoom(game: Game, author: Author): Game {
  if (game.log.length < MAX_MOVES) return game;
  const start = startOf(game.puzzle);
  const summary = movesFor(start, gesturesBetween(start, positionOf(game)));
  return withMoves(game, [{ type: "cut" }, ...summary], author);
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
    makeEntry(position, entry);
    if (position.digits.every((digit, cell) => !digit || digit === right[cell])) since = [];
    else since.push(entry.id);
  }
  return since;
}
