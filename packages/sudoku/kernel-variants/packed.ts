// Up to five cells' candidates in one word, ten bits to a cell, so that all are tried at once.
//
// Three cells with {1 2}, {1 2 3 6} and {2 5 6 7} are to make 9. The combination 1 2 6 leaves them
// {1 2}, {1 2 6} and {2 6}; 1 3 5 leaves {1}, {3} and {5}; 2 3 4 fails, as no cell has a 4. So the
// 7 goes, and the 1 must be among them, since both remaining combinations have it.
import { combinationsOf } from "./combinations";
import { clear } from "./memory";

export const MOST_PACKED = 5;
/** The lowest bit of each cell. */
export const ONES: u64 = 0x10040100401;
export const CELL_BITS: u64 = 0x3ffffffffffff;

function unionOf(cells: u64): i32 {
  const folded = <i32>(cells | (cells >> 30));
  return (folded | (folded >> 10) | (folded >> 20)) & 511;
}

/** What is left of the cells if they hold just these digits, one each; or 0. */
function fit(cells: u64, ones: u64, digits: i32): u64 {
  const guards = ones << 9;
  let left = cells & (ones * digits);
  while (true) {
    const lessOne = (left | guards) - ones;
    if ((lessOne & guards) !== guards) return 0;
    const open = ((left & lessOne) + guards - ones) & guards;
    const openBits = open - (open >> 9);
    const settled = unionOf(left & ~openBits);
    if (<i64>popcnt(settled) !== <i64>popcnt(guards ^ open)) return 0;
    let once = 0;
    let twice = 0;
    for (let rest = left; rest; rest >>= 10) {
      twice |= once & (<i32>rest);
      once |= <i32>rest;
    }
    if ((once & 511) !== digits) return 0;
    const hidden = left & (ones * (digits & ~twice));
    const hasHidden = (hidden + guards - ones) & guards;
    if (hidden & ((hidden | guards) - ones)) return 0;
    const next = (left & ~(hasHidden - (hasHidden >> 9)) & ~(openBits & (ones * settled))) | hidden;
    if (next === left) return left;
    left = next;
  }
}

function work(cells: u64, count: i32, sum: i32): u64 {
  const ones = ONES >> (10 * (MOST_PACKED - count));
  const absent = ~unionOf(cells);
  let kept: u64 = 0;
  let needed = 511;
  for (let at = combinationsOf(count, sum); load<u16>(at); at += 2) {
    const digits = <i32>load<u16>(at);
    if (digits & absent) continue;
    if (kept === cells && !(needed & ~digits)) continue;
    const left = fit(cells, ones, digits);
    kept |= left;
    if (left) needed &= digits;
  }
  return kept ? kept | ((<u64>needed) << 50) : 0;
}

const MEMO_BITS = 13;
const MEMO = memory.data(16 << MEMO_BITS, 64);
let era: u64 = 0;

/** Each puzzle starts with nothing remembered, so that its time does not depend on the one before. */
export function forgetAnswers(): void {
  era += (<u64>1) << 56;
  if (!era) clear(MEMO, 16 << MEMO_BITS);
}

/**
 * The candidates that are left if the cells differ and make a sum of 1 to 45, and above them the
 * digits that must be used; or 0. A search asks the same again and again, so answers are remembered.
 */
export function filter(cells: u64, count: i32, sum: i32): u64 {
  const key = cells | ((<u64>sum) << 50) | era;
  const slot = MEMO + ((<i32>((key * 0x9e3779b97f4a7c15) >> (64 - MEMO_BITS))) << 4);
  if (load<u64>(slot) === key) return load<u64>(slot, 8);
  const answer = work(cells, count, sum);
  store<u64>(slot, key);
  store<u64>(slot, answer, 8);
  return answer;
}
