// How fast a Sudoku can be solved at all. The server judges by it, and the app says so in advance.
import { blanksIn } from "ninedots-sudoku/game";

export const MIN_MS_PER_BLANK = 300;

/** Faster than digits can be entered. Such a finish counts for its player, but is never ranked. */
export const isTooFast = (puzzle: string, ms: number): boolean =>
  ms < blanksIn(puzzle) * MIN_MS_PER_BLANK;
