import { CELLS } from "../board/geometry.ts";
import { toCells, toLine, type Puzzle } from "../board/puzzle.ts";
import { searchPlain } from "./plain.ts";

/** A solution as 81 digits (any one, if there are several), or null. */
export function solve(puzzle: Puzzle): string | null {
  const solution = new Uint8Array(CELLS);
  return countCells(toCells(puzzle), 1, solution) ? toLine(solution) : null;
}

/** Up to `limit` of the puzzle's solutions. */
export function findSolutions(puzzle: Puzzle, limit = 2): string[] {
  const solutions = new Uint8Array(CELLS * limit);
  const length = countCells(toCells(puzzle), limit, solutions);
  return Array.from({ length }, (_, i) => toLine(solutions.subarray(i * CELLS)));
}

/** How many solutions the puzzle has, counting no further than `limit`. */
export function countSolutions(puzzle: Puzzle, limit = 2): number {
  if (!(Number.isInteger(limit) || limit === Infinity) || limit < 0) {
    throw new RangeError(`The limit is a whole number from 0 up, not ${limit}`);
  }
  const cells = toCells(puzzle);
  return limit === 0 ? 0 : countCells(cells, limit);
}

/**
 * For the library's own use: counts over 81 values from 0 to 9, unchecked, to a limit of at least 1.
 * Writes one solution's values to `solution`, if there is any.
 */
export function countCells(cells: Uint8Array, limit: number, solution?: Uint8Array): number {
  return searchPlain(cells, limit, solution);
}
