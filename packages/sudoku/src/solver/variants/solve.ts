// Solving a puzzle of any kind. A classic one goes to its own, faster kernel.
import { upTo } from "../../geometry/cells.ts";
import type { Sudoku } from "../../puzzle/sudoku.ts";
import { countSolutions, findSolutions } from "../solve.ts";
import { STALLED } from "../wasm.ts";
import { createKernel } from "./kernel.ts";
import { GeneralSolver } from "./solver.ts";

export const DEFAULT_EFFORT = 60_000_000;

let shared: GeneralSolver | undefined;

/** The kernel is compiled on first use, so that importing the library costs nothing. */
export const solver = () => (shared ??= new GeneralSolver(createKernel()));

const hasOwnKernel = ({ size, rules }: Sudoku) => size === 9 && rules.length === 0;

export function checkEffort(effort: number): void {
  if (!(effort > 0)) throw new RangeError(`The effort is a positive number, not ${effort}`);
}

/** How many solutions there are, up to a `limit` of at least 1. Null if the effort runs out. */
export function countOf(sudoku: Sudoku, limit: number, effort = DEFAULT_EFFORT): number | null {
  checkEffort(effort);
  // Only the general kernel can stop a count that goes on and on.
  if (limit <= 2 && hasOwnKernel(sudoku)) return countSolutions(sudoku.givens, limit);
  const count = solver().count(sudoku, limit, effort);
  return count === STALLED ? null : count;
}

/** No solution, the only one, or two of several. Null if the effort runs out. */
export function solutionsOf(sudoku: Sudoku, limit: 1 | 2 = 2, effort?: number): string[] | null {
  if (hasOwnKernel(sudoku)) return findSolutions(sudoku.givens, limit);
  const count = countOf(sudoku, limit, effort);
  return count === null ? null : upTo(count).map((index) => solver().solution(index, sudoku.size));
}

/** Far more than a puzzle needs that logic can solve. */
const SHORT_SEARCH = 3_000_000;

/** Whether a puzzle has no solution or several, where a short search can tell. */
export const isSurelyImproper = (sudoku: Sudoku): boolean =>
  (countOf(sudoku, 2, SHORT_SEARCH) ?? 1) !== 1;
