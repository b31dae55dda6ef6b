// What would hold up other requests if it ran on the main thread.
import { countSolutions, fitsLevel, type Level, solve } from "ninedots-sudoku";

export { replay } from "ninedots-pacman";
export { generate } from "ninedots-sudoku";

/** Null for a puzzle with no solution or with several. */
export function uniqueSolution(puzzle: string): string | null {
  return countSolutions(puzzle) === 1 ? solve(puzzle) : null;
}

export function fits({ puzzle, level }: { puzzle: string; level: Level }): boolean {
  return fitsLevel(puzzle, level);
}

/** Shows that a thread works. */
export function ping(): void {}
