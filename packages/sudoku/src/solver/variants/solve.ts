import type { Variant } from "../../puzzle/sudoku.ts";
import { createKernel } from "./kernel.ts";
import { type SearchOptions, Solver } from "./solver.ts";

let shared: Solver | undefined;

/** The kernel is compiled on first use, so that importing the library costs nothing. */
export const solver = (): Solver => (shared ??= new Solver(createKernel()));

/** How many solutions the puzzle has, counting no further than `limit`. Throws `SearchLimitError`. */
export function countSolutions(variant: Variant, limit = 2, options?: SearchOptions): number {
  return solver().count(variant, limit, options);
}

/** No solution, the only one, or two of several. */
export function findSolutions(variant: Variant, options?: SearchOptions): string[] {
  const length = countSolutions(variant, 2, options);
  return Array.from({ length }, (_, index) => solver().solution(index, variant.size));
}

/** A solution (any one, if there are several), or null. */
export function solve(variant: Variant, options?: SearchOptions): string | null {
  return countSolutions(variant, 1, options) ? solver().solution(0, variant.size) : null;
}
