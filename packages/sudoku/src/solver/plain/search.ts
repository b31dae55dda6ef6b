import { CAPACITY, STALLED, type Engine } from "../engine.ts";
import { choose, SOLVED } from "./choose.ts";
import { BAND_WORDS, COLUMNS, DIGITS, GRID_WORDS, stack } from "./fields.ts";
import { propagate } from "./propagate.ts";

/** For each byte, the candidates of a cell that holds it; 0 if it stands for no cell. */
const CANDIDATES = /* @__PURE__ */ Uint16Array.from({ length: 256 }, (_, byte) => {
  const value = byte === 46 ? 0 : byte >= 48 ? byte - 48 : byte;
  return value === 0 ? 511 : value <= 9 ? 1 << (value - 1) : 0;
});

/** Where the left box of a band has each place, among the band's 27 cells. */
const OFFSETS = /* @__PURE__ */ new Uint8Array([0, 1, 2, 9, 10, 11, 18, 19, 20]);

/** The engine for platforms that cannot run the kernel. */
export function createPlainEngine(): Engine {
  const puzzles = new Uint8Array(CAPACITY * 81);
  const solutions = new Uint8Array(CAPACITY * 81);
  const counts = new Int32Array(CAPACITY);
  const run: Engine["run"] = (length, stride, limit, patience, keep) => {
    for (let i = 0; i < length; i++) {
      readGrid(puzzles, i * stride);
      counts[i] = search(limit, patience, solutions, i * keep, keep);
    }
  };
  return { puzzles, solutions, counts, run };
}

function search(limit: number, patience: number, out: Uint8Array, first: number, keep: number) {
  let found = 0;
  let guesses = 0;
  let grid = 0;
  while (grid >= 0 && found < limit) {
    const choice = propagate(grid) ? choose(grid) : undefined;
    if (choice === SOLVED) {
      if (found < keep) writeGrid(grid, out, (first + found) * 81);
      found++;
      guesses = 0;
    }
    if (choice === SOLVED || choice === undefined) {
      grid -= GRID_WORDS;
    } else {
      if (++guesses > patience) return STALLED;
      split(grid, choice);
      grid += GRID_WORDS;
    }
  }
  return found;
}

/** Puts a copy above a grid. The copy takes the chosen cell's lowest digit; the grid, the rest. */
function split(grid: number, choice: number): void {
  const band = grid + (choice & 3) * BAND_WORDS;
  stack[band + COLUMNS] = -1;
  for (let at = grid; at < grid + GRID_WORDS; at += 2) {
    stack[at + GRID_WORDS] = stack[at]!;
    stack[at + GRID_WORDS + 1] = stack[at + 1]!;
  }
  const word = band + (choice >> 4);
  const digits = stack[word]! & (511 << (((choice >> 2) & 3) * 10));
  const lowest = digits & -digits;
  stack[word]! ^= lowest;
  stack[word + GRID_WORDS]! ^= digits ^ lowest;
}

function readGrid(bytes: Uint8Array, start: number): void {
  for (let band = 0; band < 3; band++) {
    const at = band * BAND_WORDS;
    for (let place = 0; place < 9; place++) {
      const cell = start + band * 27 + OFFSETS[place]!;
      stack[at + place] =
        CANDIDATES[bytes[cell]!]! |
        (CANDIDATES[bytes[cell + 3]!]! << 10) |
        (CANDIDATES[bytes[cell + 6]!]! << 20);
    }
    stack[at + COLUMNS] = -1;
    stack[at + COLUMNS + 1] = stack[at + COLUMNS + 2] = DIGITS;
  }
}

function writeGrid(grid: number, bytes: Uint8Array, start: number): void {
  for (let band = 0; band < 3; band++) {
    for (let place = 0; place < 9; place++) {
      const cell = start + band * 27 + OFFSETS[place]!;
      const word = stack[grid + band * BAND_WORDS + place]!;
      // A solved cell has one bit, and digit 1 (character 49) has 31 zeros above it.
      bytes[cell] = 80 - Math.clz32(word & 511);
      bytes[cell + 3] = 80 - Math.clz32((word >> 10) & 511);
      bytes[cell + 6] = 80 - Math.clz32(word >> 20);
    }
  }
}
