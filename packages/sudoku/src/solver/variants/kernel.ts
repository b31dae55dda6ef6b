// The kernel for any size and rules, in whichever build this platform can run.
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { createPlainKernel, SCALAR_KERNEL_BASE64 } from "./plain.generated.js";
import { type Address, instantiate } from "../wasm.ts";

/** What packages/sudoku/kernel-variants exports. The addresses are in its memory. */
export interface Kernel {
  memory: { buffer: ArrayBuffer };
  /** A byte a cell: its digit or 0, and its region. */
  GIVENS: Address;
  REGIONS: Address;
  /** Sixteen bytes for the cells of each further unit. */
  FURTHER_UNITS: Address;
  /** Two bytes a cell: its cage, counted from 1. Two bytes a cage: its sum. */
  CAGE_OF: Address;
  CAGE_SUMS: Address;
  /** Four 32-bit numbers a clue: where its table and its cells start, in bytes, its length and its form. */
  CLUES: Address;
  CLUE_CELLS: Address;
  TABLES: Address;
  /** How many bytes those last two hold. */
  MOST_LINKS: Address;
  TABLE_BYTES: Address;
  /** The first two solutions as characters, 256 bytes apart. */
  SOLUTIONS: Address;
  /** Two bytes a cell: the digits that stand in a solution, and those that are known to stand in none. */
  POSSIBLE: Address;
  REFUTED: Address;
  /** Lays out the units. They hold until the next call. */
  shape(size: number, furtherUnits: number): void;
  /** Gives up after `effort` checks of a rule. */
  count(cages: number, clues: number, limit: number, effort: number): number;
  /** Adds to `POSSIBLE` and `REFUTED`. 1 once no candidate is in doubt, and 0 if the effort runs out first. */
  findPossible(cages: number, clues: number, effort: number): number;
}

/** The builds of the one source, the fastest first. Each gives nothing where it cannot run. */
export const BUILDS = {
  simd: () => instantiate<Kernel>(KERNEL_BASE64),
  /** For Safari before 16.4. */
  scalar: () => instantiate<Kernel>(SCALAR_KERNEL_BASE64),
  /** For where WebAssembly is missing or barred. */
  plain: () => createPlainKernel() as Kernel,
};

export const createKernel = (): Kernel => BUILDS.simd() ?? BUILDS.scalar() ?? BUILDS.plain();
