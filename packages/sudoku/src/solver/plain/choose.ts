import { BAND_WORDS, DIGITS, ONES, stack } from "./fields.ts";

// The choice of kernel/choose.ts: a cell as place << 4 | stack << 2 | band, below its score.
export const SOLVED = -1;

/** In each field, the open cells of a box's row, and of its column. Indexed by band * 3 + line. */
const rows = /* @__PURE__ */ new Int32Array(9);
const columns = /* @__PURE__ */ new Int32Array(9);
/** For each band, its two-candidate cells as bit stack * 10 + place. */
const pairs = /* @__PURE__ */ new Int32Array(3);

const open = (rest: number) => ((rest + DIGITS) >> 9) & ONES;

function survey(grid: number, band: number): number {
  let [left, middle, right, found] = [0, 0, 0, 0];
  for (let row = 0, at = grid + band * BAND_WORDS; row < 3; row++, at += 3) {
    const rest0 = stack[at]! & (stack[at]! - ONES);
    const rest1 = stack[at + 1]! & (stack[at + 1]! - ONES);
    const rest2 = stack[at + 2]! & (stack[at + 2]! - ONES);
    const open0 = open(rest0);
    const open1 = open(rest1);
    const open2 = open(rest2);
    left += open0;
    middle += open1;
    right += open2;
    rows[band * 3 + row] = open0 + open1 + open2;
    const inRow =
      (open0 ^ open(rest0 & (rest0 + DIGITS))) |
      ((open1 ^ open(rest1 & (rest1 + DIGITS))) << 1) |
      ((open2 ^ open(rest2 & (rest2 + DIGITS))) << 2);
    found |= inRow << (row * 3);
  }
  columns[band * 3] = left;
  columns[band * 3 + 1] = middle;
  columns[band * 3 + 2] = right;
  pairs[band] = found;
  return left + middle + right;
}

/** Where to guess: in the two-candidate cell that sees the most open cells. */
export function choose(grid: number): number {
  let anyOpen = 0;
  for (let band = 0; band < 3; band++) anyOpen |= survey(grid, band);
  if (anyOpen === 0) return SOLVED;
  let best = 0;
  for (let band = 0; band < 3; band++) {
    const box = rows[band * 3]! + rows[band * 3 + 1]! + rows[band * 3 + 2]!;
    for (let left = pairs[band]!; left !== 0; left &= left - 1) {
      const bit = 31 - Math.clz32(left & -left);
      const boxStack = (bit / 10) | 0;
      const place = bit - boxStack * 10;
      const row = (place / 3) | 0;
      const column = place - row * 3;
      const inRow = rows[band * 3 + row]!;
      const inColumn = columns[column]! + columns[3 + column]! + columns[6 + column]!;
      const scores = box + inColumn - columns[band * 3 + column]! - inRow;
      const wholeRow = (inRow + (inRow >> 10) + (inRow >> 20)) & 15;
      const score = ((scores >> (boxStack * 10)) & 31) + wholeRow;
      const rank = (score << 8) | (place << 4) | (boxStack << 2) | band;
      best += (rank - best) & ((best - rank) >> 31); // the greater, without a branch
    }
  }
  return (best || fewestCandidates(grid)) & 0xff;
}

function fewestCandidates(grid: number): number {
  let best = 0xfff;
  for (let place = 0; place < 9; place++) {
    for (let band = 0; band < 3; band++) {
      for (let boxStack = 0; boxStack < 3; boxStack++) {
        let count = 0;
        let digits = (stack[grid + band * BAND_WORDS + place]! >> (boxStack * 10)) & 511;
        for (; digits !== 0; digits &= digits - 1) count++;
        if (count > 1) best = Math.min(best, (count << 8) | (place << 4) | (boxStack << 2) | band);
      }
    }
  }
  return best;
}
