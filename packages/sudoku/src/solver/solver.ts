import { type Puzzle, toCells } from "../board/puzzle.ts";
import { CELLS } from "../geometry/cells.ts";
import { InvalidPuzzleError } from "../puzzle/errors.ts";
import { CAPACITY, type Engine, engineOf, simdKernel } from "./kernel.ts";
import { PatientSearch } from "./patient.ts";
import { MAX_COUNT, STALLED } from "./wasm.ts";

// Platforms have this, though ECMAScript itself does not.
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): void };

/** Guesses without a solution before a search is given up. The hardest puzzles take hundreds. */
const PATIENCE = 20_000;

export interface BatchOptions {
  /** Count no further than this. The default is 2. */
  limit?: number;
  /** Bytes from the start of one puzzle to the next: 81 by default, and 82 for lines of a file. */
  stride?: number;
}

export interface BatchResult {
  /** Each puzzle's number of solutions, up to the limit. */
  counts: Int32Array;
  /** 81 bytes for each puzzle: the digits of a solution as characters, or zeros if it has none. */
  solutions: Uint8Array;
}

function checkRange(name: string, value: number, least: number, most = Infinity): void {
  if (Math.floor(value) === value && value >= least && value <= most) return;
  const range = most === Infinity ? "up" : `to ${most}`;
  throw new RangeError(`The ${name} is a whole number from ${least} ${range}, not ${value}`);
}

const valueOf = (byte: number) => (byte === 46 ? 0 : byte >= 48 ? byte - 48 : byte);

/** Everything that the library asks of an engine. */
export class Solver {
  private readonly engine: Engine;
  private readonly encoder = new TextEncoder();

  constructor(engine: Engine) {
    this.engine = engine;
  }

  count(puzzle: Puzzle, limit: number): number {
    checkRange("limit", limit, 0);
    return Math.min(limit, this.search(puzzle, limit || 1, 0));
  }

  find(puzzle: Puzzle, limit: number): string[] {
    checkRange("limit", limit, 1, CAPACITY);
    return this.found(this.search(puzzle, limit, limit));
  }

  findCells(cells: Uint8Array): string[] {
    this.engine.puzzles.set(cells);
    return this.found(this.searchCells(2, 2));
  }

  private found(count: number): string[] {
    const solutions: string[] = [];
    for (let i = 0; i < count; i++) {
      const digits = this.engine.solutions.subarray(i * CELLS, (i + 1) * CELLS);
      solutions.push(Reflect.apply(String.fromCharCode, null, digits));
    }
    return solutions;
  }

  countCells(cells: Uint8Array, limit: number): number {
    this.engine.puzzles.set(cells);
    return this.searchCells(limit, 0);
  }

  batch(bytes: Uint8Array, { limit = 2, stride = CELLS }: BatchOptions = {}): BatchResult {
    checkRange("limit", limit, 1);
    checkRange("stride", stride, CELLS, CAPACITY);
    const rest = bytes.length % stride;
    if (rest > 0 && rest < CELLS) {
      throw new InvalidPuzzleError(`A puzzle has 81 cells, but the last one has ${rest}`);
    }
    const { engine } = this;
    const counts = new Int32Array(Math.ceil(bytes.length / stride));
    const solutions = new Uint8Array(counts.length * CELLS);
    const step = Math.floor(engine.puzzles.length / stride);
    for (let first = 0; first < counts.length; first += step) {
      const length = Math.min(step, counts.length - first);
      engine.puzzles.set(bytes.subarray(first * stride, (first + length) * stride));
      engine.run(length, stride, Math.min(limit, MAX_COUNT), PATIENCE, 1);
      for (let i = 0; i < length; i++) {
        if (engine.counts[i]! <= 0) this.review(i, stride, limit, first + i);
      }
      counts.set(engine.counts.subarray(0, length), first);
      solutions.set(engine.solutions.subarray(0, length * CELLS), first * CELLS);
    }
    return { counts, solutions };
  }

  /** A line goes to the kernel unread, which is quicker. Only one with no solution can hold a bad character. */
  private search(puzzle: Puzzle, limit: number, keep: number): number {
    const { engine } = this;
    const isLine = typeof puzzle === "string" && puzzle.length === CELLS;
    if (isLine) {
      this.encoder.encodeInto(puzzle, engine.puzzles);
      engine.run(1, CELLS, Math.min(limit, MAX_COUNT), PATIENCE, keep, true);
      if (engine.counts[0]! > 0) return engine.counts[0]!;
    }
    toCells(puzzle, engine.puzzles);
    return isLine ? this.outcome(limit, keep) : this.searchCells(limit, keep);
  }

  private searchCells(limit: number, keep: number): number {
    this.engine.run(1, CELLS, Math.min(limit, MAX_COUNT), PATIENCE, keep);
    return this.outcome(limit, keep);
  }

  /** The kernel's count for the one puzzle, or the slower search's if it gave up. */
  private outcome(limit: number, keep: number): number {
    const { engine } = this;
    if (engine.counts[0] !== STALLED) return engine.counts[0]!;
    const out = engine.solutions.subarray(0, keep * CELLS);
    return new PatientSearch().count(engine.puzzles.subarray(0, CELLS), limit, out);
  }

  /** Looks again at a puzzle of a batch that gave no solution. Only those can hold a bad byte. */
  private review(i: number, stride: number, limit: number, index: number): void {
    const { puzzles, solutions, counts } = this.engine;
    const values = puzzles.subarray(i * stride, i * stride + CELLS).map(valueOf);
    const bad = values.findIndex((value) => value > 9);
    if (bad >= 0) {
      throw new InvalidPuzzleError(`Cell ${bad + 1} of puzzle ${index + 1} is not a digit or "."`);
    }
    const out = solutions.subarray(i * CELLS, (i + 1) * CELLS).fill(0);
    if (counts[i] === STALLED) counts[i] = new PatientSearch().count(values, limit, out);
  }
}

let simd: Solver | null | undefined;

/** Null where WebAssembly or its SIMD is missing or barred. It is compiled on first use. */
export function simdSolver(): Solver | null {
  if (simd !== undefined) return simd;
  const kernel = simdKernel();
  return (simd = kernel ? new Solver(engineOf(kernel)) : null);
}
