// How much each candidate has had to do with recent dead ends.
import { cellCount, size } from "./grid";
import { copy } from "./memory";
import { CANDIDATES } from "./state";

/**
 * Sixteen words for each cell, one a digit. The low bits of a word are always 1, so that a sum of
 * words also says how many there were.
 */
export const WEIGHTS = memory.data(256 * 64, 64);
export const COUNT_BITS = 5;
/** The candidates before the latest guess. Only those are to blame for what follows. */
const BEFORE = memory.data(512, 32);

/** What a dead end weighs. It grows, which is how the older ones fade. */
let bump: f32 = 1;
const FIRST_BUMP: f32 = 256;
const GROWTH: f32 = 1.003;
/** What each cell gets, against 1 for the guess: of a broken rule, of a unit with no place for a digit, and one left empty. */
const RULE_SHARE: f32 = 0.5;
const PLACE_SHARE: f32 = 1;
const CELL_SHARE: f32 = 0.5;
const RULE_SEED: f32 = 300;
/** Sixteen weights must add up within a word. */
const HEAVIEST = 1 << 26;
let heaviest = 0;

export function resetWeights(): void {
  bump = FIRST_BUMP;
  heaviest = 0;
  const first = ((<i32>FIRST_BUMP) << COUNT_BITS) | 1;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let digit = 0; digit < size; digit += 2)
      store<u64>(WEIGHTS + (cell << 6) + (digit << 2), <u64>first * 0x100000001);
  }
  noteGuess();
}

export function weightOf(cell: i32, digit: i32): i32 {
  return load<i32>(WEIGHTS + (cell << 6) + (digit << 2));
}

export function noteGuess(): void {
  copy(CANDIDATES, BEFORE, cellCount << 1);
}

function lighten(): void {
  bump = max(bump / 16, FIRST_BUMP / 16);
  heaviest = 0;
  for (let at = WEIGHTS; at < WEIGHTS + (cellCount << 6); at += 4)
    store<i32>(at, (((load<i32>(at) >> (COUNT_BITS + 4)) + 1) << COUNT_BITS) | 1);
}

/** Shares a weight among those of the digits that a cell had. */
function addWeight(cell: i32, digits: i32, weight: f32): void {
  digits &= load<u16>(BEFORE + (cell << 1));
  const share = (<i32>((weight * bump) / <f32>max(popcnt(digits), 1))) << COUNT_BITS;
  for (; digits; digits &= digits - 1) {
    const at = WEIGHTS + (cell << 6) + (ctz(digits) << 2);
    const sum = load<i32>(at) + share;
    store<i32>(at, sum);
    heaviest |= sum;
  }
  if (heaviest >= HEAVIEST) lighten();
}

/** Before any dead end, the cells of short rules are the best guesses. */
export function weighRule(cells: usize, length: i32): void {
  for (let i = 0; i < length; i++)
    addWeight(load<u8>(cells + i), -1, RULE_SEED / <f32>(length * length));
}

/** Notes the cells of a rule that could not be met. Always false. */
export function blame(cells: usize, length: i32): bool {
  for (let i = 0; i < length; i++) addWeight(load<u8>(cells + i), -1, RULE_SHARE);
  return false;
}

/** The same for a unit that had no place for a digit. */
export function blameDigit(cells: usize, digit: i32): bool {
  for (let i = 0; i < size; i++) addWeight(load<u8>(cells + i), 1 << digit, PLACE_SHARE);
  return false;
}

export function blameCell(cell: i32): bool {
  addWeight(cell, -1, CELL_SHARE);
  return false;
}

export function blameGuess(cell: i32, digits: i32): void {
  addWeight(cell, digits, 1);
  bump *= GROWTH;
}
