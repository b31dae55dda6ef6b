// The classic kernel. Its builds with SIMD, without it and in JavaScript come from one source, so
// they find the same solutions in the same order, and give up at the same point.
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { type Address, instantiate } from "./wasm.ts";

/** How many puzzles, and how many solutions, the kernel's buffers hold. */
export const CAPACITY = 1000;

/** What packages/sudoku/kernel exports. */
export interface Kernel {
  memory: { buffer: ArrayBuffer };
  /** A byte a cell: a value from 0 to 9, its character, or ".". Any other leaves no solution. */
  PUZZLES: Address;
  /** Digits as characters. Puzzle `i` has the `keep` places that start at place `i * keep`. */
  SOLUTIONS: Address;
  COUNTS: Address;
  /**
   * Counts the solutions of puzzles that start `stride` bytes apart, each up to `limit`.
   * Gives up on a puzzle after `patience` guesses in a row that lead to no solution.
   * With `isText`, a cell must be a character.
   */
  run(
    puzzles: number,
    stride: number,
    limit: number,
    patience: number,
    keep: number,
    isText?: boolean,
  ): void;
}

export const simdKernel = () => instantiate<Kernel>(KERNEL_BASE64);

/** A kernel with its buffers as arrays. */
export function engineOf({ memory: { buffer }, PUZZLES, SOLUTIONS, COUNTS, run }: Kernel) {
  return {
    puzzles: new Uint8Array(buffer, PUZZLES.value, CAPACITY * 81),
    solutions: new Uint8Array(buffer, SOLUTIONS.value, CAPACITY * 81),
    counts: new Int32Array(buffer, COUNTS.value, CAPACITY),
    run,
  };
}

export type Engine = ReturnType<typeof engineOf>;
