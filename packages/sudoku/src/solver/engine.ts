/** How many puzzles, and how many solutions, an engine's buffers hold. */
export const CAPACITY = 1000;

/** The highest figure that a kernel takes. */
export const MAX_COUNT = 2 ** 31 - 1;

/** The count of a puzzle on which the search gave up. */
export const STALLED = -1;

/**
 * The search, in WebAssembly or in plain JavaScript. Both draw the same conclusions and guess in
 * the same order, so they find the same solutions in the same order, and give up at the same point.
 */
export interface Engine {
  /** A byte a cell: a value from 0 to 9, its character, or ".". Any other leaves no solution. */
  readonly puzzles: Uint8Array;
  /** Digits as characters. Puzzle `i` has the `keep` places that start at place `i * keep`. */
  readonly solutions: Uint8Array;
  readonly counts: Int32Array;
  /**
   * Counts the solutions of puzzles that start `stride` bytes apart, each up to `limit`.
   * Gives up on a puzzle after `patience` guesses in a row that lead to no solution.
   */
  run(puzzles: number, stride: number, limit: number, patience: number, keep: number): void;
}
