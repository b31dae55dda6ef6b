// The position that is being searched, and the work that its latest changes have left to do.
import { cellCount, setBytes, size } from "./grid";
import { addBits, copy, SET_BYTES } from "./memory";

const HEAD_BYTES = 32;
export const STATE_BYTES = HEAD_BYTES + 512 + 512;
const STATE = memory.data(STATE_BYTES, 64);
/** The cells whose digit has yet to be struck from their peers, settled or not. */
export const OPEN = STATE;
export const CANDIDATES = STATE + HEAD_BYTES;
/** For each digit, a set with every cell that may take it. It may hold others too. */
const PLACES = CANDIDATES + 512;

export function candidatesOf(cell: i32): i32 {
  return load<u16>(CANDIDATES + (cell << 1));
}

function changesInSixteen(cells: usize, before: usize): u64 {
  if (ASC_FEATURE_SIMD) {
    const first = i16x8.eq(v128.load(cells), v128.load(before));
    const second = i16x8.eq(v128.load(cells, 16), v128.load(before, 16));
    return <u64>(i8x16.bitmask(i8x16.narrow_i16x8_s(first, second)) ^ 0xffff);
  }
  let changes: u64 = 0;
  for (let i = 0; i < 32; i += 2)
    changes |= (<u64>(load<u16>(cells + i) !== load<u16>(before + i))) << (i >> 1);
  return changes;
}

/** A bit for each of 64 cells from `first` whose candidates are not as a copy has them. */
export function changesIn(before: usize, first: i32): u64 {
  const cells = CANDIDATES + (first << 1);
  before += first << 1;
  let changes = changesInSixteen(cells, before) | (changesInSixteen(cells + 32, before + 32) << 16);
  const count = cellCount - first;
  if (count > 32) {
    changes |= changesInSixteen(cells + 64, before + 64) << 32;
    changes |= changesInSixteen(cells + 96, before + 96) << 48;
  }
  return count < 64 ? changes & (((<u64>1) << count) - 1) : changes;
}

export function placesOf(digit: i32): usize {
  return PLACES + digit * setBytes;
}

export function save(frame: usize): void {
  copy(STATE, frame, HEAD_BYTES + cellCount * 2);
  copy(PLACES, frame + HEAD_BYTES + 512, size * setBytes);
}

export function restore(frame: usize): void {
  copy(frame, STATE, HEAD_BYTES + cellCount * 2);
  copy(frame + HEAD_BYTES + 512, PLACES, size * setBytes);
}

/**
 * For each cell, a word of bits each for the cages, the sums, the twins and the units that watch it.
 * Where there are more than 64 of a kind, those 64 apart share a bit.
 */
export const WATCHERS = memory.data(256 * SET_BYTES, 32);
export const CAGES = 0;
export const SUMS = 8;
export const TWINS = 16;
export const UNITS = 24;

export function watchersOf(cell: i32): usize {
  return WATCHERS + cell * SET_BYTES;
}

/** The same four words for what is due to be looked at again. */
export const DUE = memory.data(32, 32);

/** Cells that are down to one digit and still open. */
const SETTLED = memory.data(264, 8);
let settledCount = 0;

export function forgetWork(): void {
  settledCount = 0;
  store<u64>(DUE, 0);
  store<u64>(DUE, 0, 8);
  store<u64>(DUE, 0, 16);
  store<u64>(DUE, 0, 24);
}

export function forgetSettled(): void {
  settledCount = 0;
}

/** Or -1. */
export function nextSettled(): i32 {
  return settledCount ? load<u8>(SETTLED + --settledCount) : -1;
}

/** Makes a cell's watchers due if `mask` is -1, and does nothing if it is 0. */
function wake(cell: i32, mask: i32): void {
  const watchers = watchersOf(cell);
  if (ASC_FEATURE_SIMD) {
    const first = v128.and(i32x4.splat(mask), v128.load(watchers));
    const second = v128.and(i32x4.splat(mask), v128.load(watchers, 16));
    v128.store(DUE, v128.or(v128.load(DUE), first));
    v128.store(DUE, v128.or(v128.load(DUE, 16), second), 16);
  } else if (mask) {
    for (let kind = 0; kind < 32; kind += 8) addBits(DUE + kind, load<u64>(watchers + kind));
  }
}

/** How often `narrow` has been called. */
export let narrowings = 0;

/** Leaves a cell fewer candidates than it had, but at least one. */
export function narrow(cell: i32, digits: i32): void {
  narrowings++;
  store<u16>(CANDIDATES + (cell << 1), digits);
  store<u8>(SETTLED + settledCount, cell);
  settledCount += <i32>((digits & (digits - 1)) === 0);
  wake(cell, -1);
}

/** The same for one of the first 64 cages, which need not look again for its own change. The cell may lose nothing. */
export function narrowFor(cage: i32, cell: i32, digits: i32): void {
  const isChange = <i32>(digits !== candidatesOf(cell));
  const own = ((<u64>1) << cage) & ~load<u64>(DUE + CAGES);
  store<u16>(CANDIDATES + (cell << 1), digits);
  store<u8>(SETTLED + settledCount, cell);
  settledCount += isChange & (<i32>((digits & (digits - 1)) === 0));
  wake(cell, -isChange);
  store<u64>(DUE + CAGES, load<u64>(DUE + CAGES) & ~own);
}

/** Keeps only these of a cell's candidates. False if that leaves none. */
export function restrict(cell: i32, allowed: i32): bool {
  const digits = candidatesOf(cell);
  if (!(digits & ~allowed)) return true;
  if (!(digits & allowed)) return false;
  narrow(cell, digits & allowed);
  return true;
}

/** Strikes a digit from the cells in one word of a set. */
export function strike(digit: i32, word: i32, cells: u64): bool {
  const places = placesOf(digit) + word;
  let victims = load<u64>(places) & load<u64>(OPEN + word) & cells;
  store<u64>(places, load<u64>(places) & ~cells);
  // Whether a victim still has the digit cannot be predicted, so nothing branches on it.
  let allAlive = 1;
  for (; victims; victims &= victims - 1) {
    const cell = (word << 3) + <i32>ctz(victims);
    const had = (candidatesOf(cell) >> digit) & 1;
    const left = candidatesOf(cell) & ~(1 << digit);
    store<u16>(CANDIDATES + (cell << 1), left);
    allAlive &= <i32>(left !== 0);
    store<u8>(SETTLED + settledCount, cell);
    settledCount += had & (<i32>(popcnt(left) === 1));
    wake(cell, -had);
  }
  return allAlive !== 0;
}
