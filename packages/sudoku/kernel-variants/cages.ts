// Cells that differ and have a known sum: the puzzle's cages, and others that follow from them.
import { combinationsOf, totalOf } from "./combinations";
import { spend } from "./effort";
import { peersOf, size } from "./grid";
import { checkLanes, MOST_GATHERED, TOO_MANY } from "./lanes";
import { addBits } from "./memory";
import { CELL_BITS, filter, MOST_PACKED, ONES } from "./packed";
import { CAGES, candidatesOf, narrow, restrict, strike, watchersOf } from "./state";

export const MOST_CAGES = 256;
/** Each is sixteen bytes of cells, then their number and their sum. */
const RECORDS = memory.data(MOST_CAGES * 32, 32);
export let cageCount = 0;

export function cellsOfCage(cage: i32): usize {
  return RECORDS + (cage << 5);
}

export function lengthOfCage(cage: i32): i32 {
  return load<i32>(cellsOfCage(cage), 16);
}

export function sumOfCage(cage: i32): i32 {
  return load<i32>(cellsOfCage(cage), 20);
}

export function forgetCages(): void {
  cageCount = 0;
}

/** Its cells are already at `cellsOfCage(cageCount)`. */
export function addCage(length: i32, sum: i32): void {
  const cells = cellsOfCage(cageCount);
  store<i32>(cells, length, 16);
  store<i32>(cells, sum, 20);
  for (let i = 0; i < length; i++) {
    addBits(watchersOf(load<u8>(cells + i)) + CAGES, (<u64>1) << cageCount);
  }
  cageCount++;
}

const FREE = memory.data(24, 8);

/** A digit that some of the free cells must hold goes from every cell that sees them all. */
function point(packed: u64, needed: i32): bool {
  for (; needed; needed &= needed - 1) {
    const digit = ctz(needed);
    let low: u64 = -1;
    let high: u64 = -1;
    for (let holders = (packed >> digit) & ONES; holders; holders &= holders - 1) {
      const peers = peersOf(load<u8>(FREE + ((<i32>ctz(holders) * 26) >> 8)));
      low &= load<u64>(peers);
      high &= load<u64>(peers, 8);
    }
    if (!strike(digit, 0, low) || !strike(digit, 8, high)) return false;
  }
  return true;
}

/** Too many cells to pack are only held to the digits of the combinations that they could make. */
function checkMany(count: i32, sum: i32, taken: i32): bool {
  let present = 0;
  for (let i = 0; i < count; i++) present |= candidatesOf(load<u8>(FREE + i));
  let allowed = 0;
  for (let at = combinationsOf(count, sum); load<u16>(at); at += 2) {
    const digits = <i32>load<u16>(at);
    if (!(digits & (taken | ~present))) allowed |= digits;
  }
  if (!(present & ~allowed)) return true;
  for (let i = 0; i < count; i++) if (!restrict(load<u8>(FREE + i), allowed)) return false;
  return true;
}

/** For cells that all see each other, in a grid of up to nine digits. */
export function checkGroup(cells: usize, length: i32, sum: i32): bool {
  if (ASC_FEATURE_SIMD) {
    const fits = length > MOST_GATHERED ? TOO_MANY : checkLanes(cells, length, sum);
    if (fits !== TOO_MANY) return fits !== 0;
  }
  return checkPacked(cells, length, sum);
}

function checkPacked(cells: usize, length: i32, sum: i32): bool {
  let packed: u64 = 0;
  let count = 0;
  let taken = 0;
  for (let i = 0; i < length; i++) {
    const cell = load<u8>(cells + i);
    const digits = candidatesOf(cell);
    const free = -(<i32>((digits & (digits - 1)) !== 0));
    store<u8>(FREE + count, cell);
    packed |= (<u64>(digits & free)) << (count * 10);
    taken |= digits & ~free;
    count -= free;
  }
  sum -= totalOf(taken);
  if (count === 0) return sum === 0;
  if (<u32>sum > 45) return false;
  if (count > MOST_PACKED) return checkMany(count, sum, taken);

  const answer = filter(packed, count, sum);
  if (!answer) return false;
  for (let lost = packed & ~answer; lost;) {
    const index = (<i32>ctz(lost) * 26) >> 8;
    narrow(load<u8>(FREE + index), (<i32>(answer >> (index * 10))) & 511);
    lost &= ~((<u64>511) << (index * 10));
  }
  return point(answer & CELL_BITS, <i32>(answer >> 50));
}

/** The total of the lowest or highest `count` digits of a set; more than any sum if it has too few. */
function extreme(digits: i32, count: i32, highest: bool): i32 {
  if (popcnt(digits) < count) return highest ? -1000 : 1000;
  let total = 0;
  for (let i = 0; i < count; i++) {
    const digit = highest ? 31 - clz(digits) : ctz(digits);
    digits ^= 1 << digit;
    total += digit + 1;
  }
  return total;
}

/** Sixteen digits have too many combinations to list, so each cell gets the range that the others leave. */
function checkRanges(cells: usize, length: i32, sum: i32): bool {
  spend((length * length) >> 3);
  for (let i = 0; i < length; i++) {
    let least = 0;
    let most = 0;
    let present = 0;
    for (let other = 0; other < length; other++) {
      if (other === i) continue;
      const digits = candidatesOf(load<u8>(cells + other));
      least += ctz(digits) + 1;
      most += 32 - clz(digits);
      present |= digits;
    }
    const top = min(16, sum - max(least, extreme(present, length - 1, false)));
    const bottom = max(1, sum - min(most, extreme(present, length - 1, true)));
    if (bottom > top) return false;
    let allowed = (1 << top) - (1 << (bottom - 1));
    for (let digit = bottom; length === 2 && digit <= top; digit++) {
      if (2 * digit === sum || !((present >> (sum - digit - 1)) & 1)) allowed ^= 1 << (digit - 1);
    }
    if (!restrict(load<u8>(cells + i), allowed)) return false;
  }
  return true;
}

export function checkCage(cage: i32): bool {
  const cells = cellsOfCage(cage);
  if (size > 9) return checkRanges(cells, lengthOfCage(cage), sumOfCage(cage));
  return checkGroup(cells, lengthOfCage(cage), sumOfCage(cage));
}
