import { KERNEL_BASE64, SCALAR_KERNEL_BASE64 } from "./kernel.generated.ts";
import { createPlainKernel } from "./plain.generated.js";

/** The count of a puzzle on which the search gave up. */
export const STALLED = -1;

/** What packages/sudoku/kernel-variants exports. The addresses are in its memory. */
export interface Kernel {
  memory: { buffer: ArrayBuffer };
  /** A byte a cell: its digit or 0, and its region. */
  GIVENS: { value: number };
  REGIONS: { value: number };
  /** Two bytes a cell: its cage, counted from 1. Two bytes a cage: its sum. */
  CAGE_OF: { value: number };
  CAGE_SUMS: { value: number };
  /** The first two solutions as characters, 256 bytes apart. */
  SOLUTIONS: { value: number };
  /** Lays out the units. They hold until the next call. */
  shape(size: number, diagonals: boolean): void;
  /** Gives up after `effort` checks of a rule. */
  count(cages: number, limit: number, effort: number): number;
}

// Platforms have these, though ECMAScript itself does not.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

function instantiate(base64: string): Kernel | undefined {
  try {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch {
    return undefined;
  }
}

/** The builds of the one source, the fastest first. Each gives nothing where it cannot run. */
export const BUILDS = {
  simd: () => instantiate(KERNEL_BASE64),
  /** For Safari before 16.4. */
  scalar: () => instantiate(SCALAR_KERNEL_BASE64),
  /** For where WebAssembly is missing or barred. */
  plain: () => createPlainKernel() as Kernel,
};

export const createKernel = (): Kernel => BUILDS.simd() ?? BUILDS.scalar() ?? BUILDS.plain();
