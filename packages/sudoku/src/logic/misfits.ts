// A digit's nine cells must lie in nine rows, columns and boxes. No technique on that digit alone can
// strike a candidate that fits some such layout, and finding those is far quicker than the techniques.
//
// A band takes one column of each stack. Its 27 ways to do so are the bits of a word, with the
// columns a, b and c at bit a + 3b + 9c, so that all layouts are tried at once.
import { lowest } from "../geometry/bits.ts";
import { type CellSet, overlap } from "../geometry/cell-set.ts";
import type { Grid } from "./grid.ts";

/** For each stack, the ways that take its first column. */
const FIRST = [0o111111111, 0o007007007, 0o000000777] as const;

/** The ways that take one of some columns of a stack, given as the lowest three bits. */
const inStack0 = (columns: number) => (columns & 7) * FIRST[0];
const inStack1 = (columns: number) =>
  ((columns & 1) | ((columns & 2) << 2) | ((columns & 4) << 4)) * FIRST[1];
const inStack2 = (columns: number) =>
  ((columns & 1) | ((columns & 2) << 8) | ((columns & 4) << 16)) * FIRST[2];

/** The same ways, but with the next column of one stack. */
function turned(ways: number, first: number, step: number): number {
  const last = first << (2 * step);
  return ((ways & ~last) << step) | ((ways & last) >> (2 * step));
}

/** At `3 * row + stack`: the ways that the row allows there, and that the band's other rows then allow in the other stacks. */
const own = /* @__PURE__ */ new Int32Array(27);
const rest = /* @__PURE__ */ new Int32Array(27);
/** From `8 * band` on, its ways with each stack turned once or twice. Those at `i` and `7 - i` are turned oppositely. */
const turns = /* @__PURE__ */ new Int32Array(24);

function readBand(grid: Grid, digit: number, band: number, taken: number): void {
  const top = 3 * band;
  // A row that has the digit already may have it wherever column and box have no candidate.
  const inBand =
    grid.placesOf(top, digit) | grid.placesOf(top + 1, digit) | grid.placesOf(top + 2, digit);
  const settled = ~taken & ~(((inBand | (inBand >> 1) | (inBand >> 2)) & 0o111) * 7);
  for (let row = top; row < top + 3; row++) {
    const places = grid.placesOf(row, digit);
    const columns = places | (settled & ((places - 1) >> 31));
    own[3 * row] = inStack0(columns);
    own[3 * row + 1] = inStack1(columns >> 3);
    own[3 * row + 2] = inStack2(columns >> 6);
  }
  for (let i = 0; i < 3; i++) {
    const at = 3 * (top + i);
    const a = 3 * (top + ((i + 1) % 3));
    const b = 3 * (top + ((i + 2) % 3));
    rest[at] = (own[a + 1]! & own[b + 2]!) | (own[a + 2]! & own[b + 1]!);
    rest[at + 1] = (own[a]! & own[b + 2]!) | (own[a + 2]! & own[b]!);
    rest[at + 2] = (own[a]! & own[b + 1]!) | (own[a + 1]! & own[b]!);
  }
  const at = 3 * top;
  const ways =
    (own[at]! & rest[at]!) | (own[at + 1]! & rest[at + 1]!) | (own[at + 2]! & rest[at + 2]!);
  for (let i = 0, once = ways; i < 2; i++) {
    once = turned(once, FIRST[0], 1);
    for (let j = 0, twice = once; j < 2; j++) {
      twice = turned(twice, FIRST[1], 3);
      const thrice = (turns[8 * band + 4 * i + 2 * j] = turned(twice, FIRST[2], 9));
      turns[8 * band + 4 * i + 2 * j + 1] = turned(thrice, FIRST[2], 9);
    }
  }
}

/** The columns of a stack that some of the ways take, as three bits. */
const columnsIn = (ways: number, first: number, step: number) =>
  ((0 - (ways & first)) >>> 31) |
  (((0 - ((ways >> step) & first)) >>> 31) << 1) |
  (((0 - ((ways >> (2 * step)) & first)) >>> 31) << 2);

function search(grid: Grid, digit: number, misfits: number[]): void {
  let taken = 0;
  for (let row = 0; row < 9; row++) taken |= grid.placesOf(row, digit);
  for (let band = 0; band < 3; band++) readBand(grid, digit, band, taken);
  for (let band = 0; band < 3; band++) {
    // In each stack, the other two bands must take the other two columns.
    const a = 8 * ((band + 1) % 3);
    const b = 8 * ((band + 2) % 3);
    let ways = 0;
    for (let i = 0; i < 8; i++) ways |= turns[a + i]! & turns[b + 7 - i]!;
    let word = 0;
    for (let row = 3 * band + 2; row >= 3 * band; row--) {
      const fitting =
        columnsIn(ways & rest[3 * row]!, FIRST[0], 1) |
        (columnsIn(ways & rest[3 * row + 1]!, FIRST[1], 3) << 3) |
        (columnsIn(ways & rest[3 * row + 2]!, FIRST[2], 9) << 6);
      word = (word << 9) | (grid.placesOf(row, digit) & ~fitting);
    }
    misfits[band] = word;
  }
}

const known: { stamp: number; misfits: number[] }[] = [];

/** The digit's candidates that fit no layout; on a grid that is not classic, all of them. */
export function misfitsOf(grid: Grid, digit: number): CellSet {
  if (!grid.shape.isClassic) return grid.cellsWith(digit);
  const latest = (known[digit] ??= { stamp: 0, misfits: [0, 0, 0] });
  const stamp = grid.stamps()[digit]!;
  if (latest.stamp !== stamp) search(grid, digit, latest.misfits);
  latest.stamp = stamp;
  return latest.misfits;
}

/** Those of some digits that have misfits. */
export function withMisfits(grid: Grid, digits: number): number {
  for (let left = digits; left !== 0; left &= left - 1) {
    const misfits = misfitsOf(grid, lowest(left));
    if (!overlap(misfits, misfits)) digits ^= left & -left;
  }
  return digits;
}
