// The position that is being searched, and the work that its latest changes have left to do.
import { cellCount, setBytes, size, unitsOf } from "./grid";
import { copy, SET_BYTES } from "./memory";

export const STATE_BYTES = 32 + 512 + 512;
const STATE = memory.data(STATE_BYTES, 64);
/** The cells whose digit has yet to be struck from their peers, settled or not. */
export const OPEN = STATE;
export const CANDIDATES = STATE + 32;
/** For each digit, a set with every cell that may take it. It may hold others too. */
const PLACES = STATE + 32 + 512;

export function candidatesOf(cell: i32): i32 {
  return load<u16>(CANDIDATES + (cell << 1));
}

export function placesOf(digit: i32): usize {
  return PLACES + digit * setBytes;
}

export function save(frame: usize): void {
  copy(STATE, frame, 32 + cellCount * 2);
  copy(PLACES, frame + 32 + 512, size * setBytes);
}

export function restore(frame: usize): void {
  copy(frame, STATE, 32 + cellCount * 2);
  copy(frame + 32 + 512, PLACES, size * setBytes);
}

/**
 * For each cell, a word of bits for the cages that watch it, one for the sums and one for the twins.
 * Where there are more than 64 of a kind, those 64 apart share a bit.
 */
export const WATCHERS = memory.data(256 * SET_BYTES, 32);
export const CAGES = 0;
export const SUMS = 8;
export const TWINS = 16;

export function watchersOf(cell: i32): usize {
  return WATCHERS + cell * SET_BYTES;
}

/** The same three words for what is due to be looked at again, and a fourth for the units. */
export const DUE = memory.data(32, 32);
export const UNITS = 24;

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

/** Or -1. */
export function nextSettled(): i32 {
  return settledCount ? load<u8>(SETTLED + --settledCount) : -1;
}

/** Leaves a cell fewer candidates than it had, but at least one. */
export function narrow(cell: i32, digits: i32): void {
  store<u16>(CANDIDATES + (cell << 1), digits);
  store<u8>(SETTLED + settledCount, cell);
  settledCount += <i32>((digits & (digits - 1)) === 0);
  const watchers = watchersOf(cell);
  store<u64>(DUE, load<u64>(DUE) | load<u64>(watchers));
  store<u64>(DUE, load<u64>(DUE, 8) | load<u64>(watchers, 8), 8);
  store<u64>(DUE, load<u64>(DUE, 16) | load<u64>(watchers, 16), 16);
  store<u64>(DUE, load<u64>(DUE, 24) | unitsOf(cell), 24);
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
  for (; victims; victims &= victims - 1) {
    if (!restrict((word << 3) + <i32>ctz(victims), ~(1 << digit))) return false;
  }
  return true;
}
