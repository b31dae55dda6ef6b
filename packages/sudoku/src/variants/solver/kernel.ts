import { KERNEL_BASE64 } from "./kernel.generated.ts";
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

/** Where WebAssembly is missing or barred, the same kernel runs as JavaScript. */
export function createKernel(): Kernel {
  try {
    const bytes = Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch {
    return createPlainKernel() as Kernel;
  }
}
