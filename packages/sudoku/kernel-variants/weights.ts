// How much each candidate has had to do with recent dead ends.
import {
  noteOpenCells,
  rescaleCells,
  weighCell,
  weighSettledCells,
  weightOfCell,
} from "./cell-weights";
import { cellCount, setBytes, size } from "./grid";
import { copy } from "./memory";
import { CANDIDATES, candidatesOf, changesIn, OPEN } from "./state";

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
const GROWTH: f32 = 1.0015;
/** What each cell gets, against 1 for the guess: of a broken rule, of a unit with no place for a digit, and one left empty. */
const RULE_SHARE: f32 = 0.35;
const PLACE_SHARE: f32 = 1;
const CELL_SHARE: f32 = 1.4;
/** What the cells that the guess had settled get among them. */
const SETTLED_SHARE: f32 = 30;
/** What a rule starts with, to be divided by the square of its length. */
const RULE_SEED: f32 = 60;
/** The same shares and growth where weights go by cell. */
const GUESS_BY_CELL: f32 = 4.3;
const RULE_BY_CELL: f32 = 2.5;
const SETTLED_BY_CELL: f32 = 270;
const SEED_BY_CELL: f32 = 150;
const GROWTH_BY_CELL: f32 = 1.005;
const HIGHEST_BUMP: f32 = 1e15;
export let byCell = false;

/** Sixteen weights must add up within a word. */
const HEAVIEST = 1 << 26;
let heaviest = 0;

/** A dead end that comes while many cells are open cuts off more, and weighs more by this factor. */
let earliness: f32 = 1;
/** The share of the cells that has lately been open at a guess. */
let usualOpen: f32 = 0;
/** How far each guess moves that share. */
const FOLLOWING: f32 = 0.014;
/** How often the factor would double from a full grid to an empty one. */
const DOUBLINGS: f32 = 17;
/** Its limit, which keeps one dead end from outweighing all the others. */
const MOST_DOUBLINGS: f32 = 5;

function shareOpen(): f32 {
  let count: u64 = 0;
  for (let word = 0; word < setBytes; word += 8) count += popcnt(load<u64>(OPEN + word));
  return <f32>(<i32>count) / <f32>cellCount;
}

export function weighByCell(is: bool): void {
  byCell = is;
}

export function resetWeights(): void {
  usualOpen = shareOpen();
  bump = FIRST_BUMP;
  heaviest = 0;
  const first = ((<i32>FIRST_BUMP) << COUNT_BITS) | 1;
  if (byCell) rescaleCells(0, FIRST_BUMP);
  for (let cell = 0; !byCell && cell < cellCount; cell++) {
    for (let digit = 0; digit < size; digit += 2)
      store<u64>(WEIGHTS + (cell << 6) + (digit << 2), <u64>first * 0x100000001);
  }
  noteGuess();
}

export function weightOf(cell: i32, digit: i32): i32 {
  return load<i32>(WEIGHTS + (cell << 6) + (digit << 2));
}

/** For comparing candidates, however weights are kept. */
export function blameOn(cell: i32, digit: i32): f32 {
  return byCell ? weightOfCell(cell) : <f32>weightOf(cell, digit);
}

export function noteGuess(): void {
  if (byCell) noteOpenCells();
  else copy(CANDIDATES, BEFORE, cellCount << 1);
  const beyond = shareOpen() - usualOpen;
  usualOpen += beyond * FOLLOWING;
  // A float whose exponent is written directly is near enough to that power of two.
  earliness = reinterpret<f32>(<i32>((min(beyond * DOUBLINGS, MOST_DOUBLINGS) + 127) * 0x800000));
}

function lighten(): void {
  bump = max(bump / 16, FIRST_BUMP / 16);
  heaviest = 0;
  for (let at = WEIGHTS; at < WEIGHTS + (cellCount << 6); at += 4)
    store<i32>(at, (((load<i32>(at) >> (COUNT_BITS + 4)) + 1) << COUNT_BITS) | 1);
}

/** Shares a weight among those of the digits that a cell had. */
function addWeight(cell: i32, digits: i32, weight: f32): void {
  if (byCell) return weighCell(cell, weight * bump * earliness);
  digits &= load<u16>(BEFORE + (cell << 1));
  const wanted = (weight * bump * earliness) / <f32>max(popcnt(digits), 1);
  const share = (<i32>min(wanted, <f32>(HEAVIEST >> COUNT_BITS))) << COUNT_BITS;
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
    addWeight(
      load<u8>(cells + i),
      -1,
      (byCell ? SEED_BY_CELL : RULE_SEED) / <f32>(length * length),
    );
}

/** Notes the cells of a rule that could not be met. Always false. */
export function blame(cells: usize, length: i32): bool {
  for (let i = 0; i < length; i++)
    addWeight(load<u8>(cells + i), -1, byCell ? RULE_BY_CELL : RULE_SHARE);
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

/** Notes the digits that the latest guess forced on the way to a dead end. Always false. */
export function blameSettled(): bool {
  if (byCell) {
    weighSettledCells(SETTLED_BY_CELL * bump * earliness);
    return false;
  }
  const low = changesIn(BEFORE, 0);
  const high = changesIn(BEFORE, 64);
  const share = SETTLED_SHARE / <f32>(<i32>(popcnt(low) + popcnt(high)) + 1);
  for (let first = 0; first < cellCount; first += 64) {
    for (let changes = first ? high : low; changes; changes &= changes - 1) {
      const cell = first + <i32>ctz(changes);
      const digits = candidatesOf(cell);
      if (!(digits & (digits - 1))) addWeight(cell, digits, share);
    }
  }
  return false;
}

export function blameGuess(cell: i32, digits: i32): void {
  addWeight(cell, digits, byCell ? GUESS_BY_CELL : 1);
  bump *= byCell ? GROWTH_BY_CELL : GROWTH;
  if (byCell && bump > HIGHEST_BUMP) {
    rescaleCells(FIRST_BUMP / bump, 1);
    bump = FIRST_BUMP;
  }
}
