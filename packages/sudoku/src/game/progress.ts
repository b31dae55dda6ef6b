import type { Game } from "./game.ts";
import type { Move } from "./log.ts";
import { positionOf } from "./play.ts";
import { digitsOf } from "../geometry/shape.ts";

/** How a game has gone so far, as a teacher would ask. */
export interface Progress {
  /** Blanks that now hold their right digit. */
  right: number;
  /** Each use of a hint, a check or another aid. */
  hints: number;
  /** Wrong digits written, mended since or not. */
  slips: number;
  /** Playing time since a cell last got its right digit for the first time. */
  idleMs: number;
}

/** The [cell, digit] pairs that a move writes. */
export function placedBy(move: Move): [number, number][] {
  if (move.type === "step") return move.place;
  return move.type === "digit" && move.digit ? move.cells.map((cell) => [cell, move.digit]) : [];
}

/** An aid such as the solver is used outside the game and leaves no entry, so it counts once. */
export function hintsIn({ log, aids }: Game): number {
  const used = log.flatMap(({ move }) => (move.type === "aid" ? move.aid : []));
  return used.length + aids.filter((aid) => !used.includes(aid)).length;
}

export function progressOf(game: Game, solution: string): Progress {
  const wanted = digitsOf(solution);
  const { digits, givens } = positionOf(game);
  const found = new Set<number>();
  let [slips, foundAt] = [0, 0];
  for (const { move, ms } of game.log) {
    for (const [cell, digit] of placedBy(move).filter(([cell]) => !givens[cell])) {
      if (digit !== wanted[cell]) slips++;
      else if (!found.has(cell)) foundAt = Math.max(foundAt, ms);
      if (digit === wanted[cell]) found.add(cell);
    }
  }
  return {
    right: digits.filter((digit, cell) => !givens[cell] && digit === wanted[cell]).length,
    hints: hintsIn(game),
    slips,
    idleMs: Math.max(0, game.ms - foundAt),
  };
}
