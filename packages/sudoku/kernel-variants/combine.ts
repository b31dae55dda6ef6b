// Sums that follow from adding and subtracting the units, the cages and the clues' sums. Most say
// little. A tight one, whose cells must all be nearly as high or as low as they can, can cut a search
// to a hundredth. A walk looks for those: each step adds or subtracts the equation that leaves the
// fewest cells with the most extreme total, and may not be undone for a few steps (a tabu search).
//
// Only for grids of up to nine digits, whose sets of cells are two words.
import { cellsOfCage, lengthOfCage, sumOfCage } from "./cages";
import { groupTerms } from "./derive";
import { spend } from "./effort";
import { cellsOfUnit, size, unitCount } from "./grid";
import { addCell, clear, copy } from "./memory";
import { candidatesOf } from "./state";
import {
  addSum,
  cellsOfSum,
  dropIdleSums,
  lengthOfSum,
  MOST_SUMS,
  MOST_TERMS,
  slack,
  SUBTRACTED,
  sumCount,
  totalOfSum,
  trySum,
} from "./sums";

const MOST_EQUATIONS = 255;
/** Each has the open cells that are added and those that are subtracted, and then these. */
const EQUATIONS = memory.data((MOST_EQUATIONS + 1) * 48, 16);
/** How far its total is above that of middling digits, doubled to be whole. */
const EXCESS = 32;
const LENGTH = 36;
const BARRED_UNTIL = 40;
let equationCount = 0;

function equationAt(index: i32): usize {
  return EQUATIONS + index * 48;
}

/** Writes the next equation, without its settled cells. `notes` are a sum's, or 0. */
function readEquation(cells: usize, notes: usize, length: i32, total: i32): usize {
  const equation = equationAt(equationCount);
  clear(equation, 48);
  let excess = 2 * total;
  let open = 0;
  for (let i = 0; i < length; i++) {
    const cell = <i32>load<u8>(cells + i);
    const digits = candidatesOf(cell);
    const isSubtracted = notes && load<u8>(notes + i) & SUBTRACTED;
    const isOpen = digits & (digits - 1);
    const doubled = isOpen ? size + 1 : 2 * (ctz(digits) + 1);
    excess -= isSubtracted ? 20 - doubled : doubled;
    if (!isOpen) continue;
    addCell(isSubtracted ? equation + 16 : equation, cell);
    open++;
  }
  store<i32>(equation, excess, EXCESS);
  store<i32>(equation, open, LENGTH);
  return equation;
}

const SEEN_BITS = 13;
/** The sets of cells that have been tried or are known, each as a number. */
const SEEN = memory.data(4 << SEEN_BITS, 8);

let seenCount = 0;

/** For the two sides of an equation. Once the table is half full, none is new. */
function isNew(sides: usize): bool {
  const low = load<u64>(sides) | load<u64>(sides, 16);
  const high = load<u64>(sides, 8) | load<u64>(sides, 24);
  const name =
    (<i32>(((low ^ (low >> 29) ^ (high * 0xd6e8feb86659fd93)) * 0x9e3779b97f4a7c15) >> 32)) | 1;
  let slot = name >>> (32 - SEEN_BITS);
  for (; load<i32>(SEEN + (slot << 2)); slot = (slot + 1) & ((1 << SEEN_BITS) - 1)) {
    if (load<i32>(SEEN + (slot << 2)) === name) return false;
  }
  if (seenCount === 1 << (SEEN_BITS - 1)) return false;
  store<i32>(SEEN + (slot << 2), name);
  seenCount++;
  return true;
}

/** One that `isGiven` is a step for the walk. The others follow from those, and need not be found again. */
function note(equation: usize, isGiven: bool): void {
  isNew(equation);
  if (isGiven && load<i32>(equation, LENGTH) && equationCount < MOST_EQUATIONS) equationCount++;
}

const MOST_KEPT = 20;
/** A sum with this much slack is not worth its checks. */
const TOO_LOOSE = 22;
/** The tightest so far, as the records of sums, each followed by its slack. */
const KEPT = memory.data(MOST_KEPT * 64, 32);
let keptCount = 0;
let loosest = 0;

function slackOfKept(index: i32): i32 {
  return load<i32>(KEPT + (index << 6), 40);
}

function slackToBeat(): i32 {
  return keptCount === MOST_KEPT ? slackOfKept(loosest) : TOO_LOOSE;
}

/** Keeps the sum that was checked last, if it is among the tightest. */
function keep(record: usize): void {
  if (slack >= slackToBeat()) return;
  const kept = KEPT + ((keptCount === MOST_KEPT ? loosest : keptCount++) << 6);
  copy(record, kept, 64);
  store<i32>(kept, slack, 40);
  for (let index = 0; index < keptCount; index++) {
    if (slackOfKept(index) > slackOfKept(loosest)) loosest = index;
  }
}

/** Where the walk is: each cell's factor, and the sets of those above 0 and below. */
const FACTORS = memory.data(88 + 32, 8);
const SIDES = FACTORS + 88;

function addFactors(cells: usize, sign: i32): void {
  for (let word = 0; word < 16; word += 8) {
    let above = load<u64>(SIDES + word);
    let below = load<u64>(SIDES + word, 16);
    for (let rest = load<u64>(cells + word); rest; rest &= rest - 1) {
      const at = FACTORS + (word << 3) + <i32>ctz(rest);
      const factor = <i32>load<i8>(at) + sign;
      const bit = rest & -rest;
      store<i8>(at, factor);
      above = (above & ~bit) | select<u64>(bit, 0, factor > 0);
      below = (below & ~bit) | select<u64>(bit, 0, factor < 0);
    }
    store<u64>(SIDES + word, above);
    store<u64>(SIDES + word, below, 16);
  }
}

function countShared(first: usize, second: usize): i32 {
  return <i32>(
    (popcnt(load<u64>(first) & load<u64>(second)) +
      popcnt(load<u64>(first, 8) & load<u64>(second, 8)))
  );
}

/** How many more cells the walk would have with an equation added (`own` is `SIDES`) or subtracted. */
function growthBy(equation: usize, own: usize, other: usize): i32 {
  return (
    load<i32>(equation, LENGTH) -
    2 * (countShared(equation, other) + countShared(equation + 16, own))
  );
}

let dice: u32 = 1;

function roll(): u32 {
  return (dice = dice * 1664525 + 1013904223);
}

/** Twice the equation's number, plus 1 to subtract it; or -1. */
function bestStep(step: i32): i32 {
  // A cell more is as bad as this much less excess. The low nine bits of a cost name its step.
  const weight = (size - 2) << 9;
  let best = i32.MAX_VALUE;
  for (let index = 0; index < equationCount; index++) {
    const equation = equationAt(index);
    const excess = load<i32>(equation, EXCESS) << 9;
    const added = weight * growthBy(equation, SIDES, SIDES + 16) - excess;
    const subtracted = weight * growthBy(equation, SIDES + 16, SIDES) + excess + 1;
    const cost = min(added, subtracted) + <i32>((roll() >> 29) << 9) + (index << 1);
    best = min(best, select<i32>(cost, best, load<i32>(equation, BARRED_UNTIL) <= step));
  }
  return best === i32.MAX_VALUE ? -1 : best & 511;
}

/** Tries the place where the walk is, if its factors are all 1 or −1. False if that sum cannot be met. */
function tryPlace(length: i32, excess: i32): bool {
  const added = countShared(SIDES, SIDES);
  const subtracted = countShared(SIDES + 16, SIDES + 16);
  if (length === 0) return excess === 0;
  if (length > MOST_TERMS || length !== added + subtracted) return true;
  // Cells that see each other take up some of the slack, but seldom more than 1 each.
  if ((size - 3) * length - abs(excess) > 2 * slackToBeat()) return true;
  if (!isNew(SIDES)) return true;
  groupTerms(SIDES);
  if (!trySum(length, ((excess + (size + 1) * (added - subtracted)) >> 1) + 10 * subtracted))
    return false;
  keep(cellsOfSum(sumCount));
  return true;
}

/** False at a contradiction. */
function walkFrom(start: i32, steps: i32): bool {
  clear(FACTORS, 88 + 32);
  for (let index = 0; index < equationCount; index++)
    store<i32>(equationAt(index), 0, BARRED_UNTIL);
  let length = 0;
  let excess = 0;
  let next = 2 * start + <i32>(load<i32>(equationAt(start), EXCESS) < 0);
  for (let step = 1; step <= steps && next >= 0; next = bestStep(++step)) {
    const equation = equationAt(next >> 1);
    const sign = next & 1 ? -1 : 1;
    length +=
      next & 1 ? growthBy(equation, SIDES + 16, SIDES) : growthBy(equation, SIDES, SIDES + 16);
    excess += sign * load<i32>(equation, EXCESS);
    addFactors(equation, sign);
    addFactors(equation + 16, -sign);
    store<i32>(equation, step === 1 ? steps + 2 : step + 3 + <i32>(roll() >> 29), BARRED_UNTIL);
    spend(4);
    if (!tryPlace(length, excess)) return false;
  }
  return true;
}

/** The equations before this one are units, from which no walk starts. */
let firstClue = 0;
let walks = 0;
let ownSums = 0;

/** The first cages and sums are the puzzle's own. With cages alone, walking does not repay its cost. */
export function startCombining(cages: i32, givenCages: i32, givenSums: i32): void {
  ownSums = givenSums;
  equationCount = firstClue = 0;
  if (size > 9 || !givenSums) return;
  clear(SEEN, 4 << SEEN_BITS);
  keptCount = loosest = walks = seenCount = 0;
  dice = 1;
  for (let unit = 0; unit < unitCount; unit++)
    note(readEquation(cellsOfUnit(unit), 0, size, (size * (size + 1)) >> 1), true);
  firstClue = equationCount;
  for (let sum = 0; sum < sumCount; sum++)
    note(
      readEquation(cellsOfSum(sum), cellsOfSum(sum) + 16, lengthOfSum(sum), totalOfSum(sum)),
      sum < givenSums,
    );
  for (let cage = 0; cage < cages; cage++)
    note(
      readEquation(cellsOfCage(cage), 0, lengthOfCage(cage), sumOfCage(cage)),
      cage < givenCages,
    );
}

const STEPS_PER_GUESS = 2;
const MOST_STEPS = 6000;
const SHORTEST_WALK = 6;
const LONGEST_WALK = 24;
const ADDED_AT_ONCE = 8;

/** Drops the idle sums and adds tight ones, at a cost in step with a search of so many guesses. False at a contradiction. */
export function reviewSums(guesses: i32): bool {
  if (sumCount > ownSums) dropIdleSums(ownSums);
  const clues = equationCount - firstClue;
  if (!clues || sumCount + ADDED_AT_ONCE >= MOST_SUMS) return true;
  let steps = min(MOST_STEPS, guesses * STEPS_PER_GUESS);
  const each = min(LONGEST_WALK, max(SHORTEST_WALK, steps / clues));
  for (; steps > 0; steps -= each) {
    if (!walkFrom(firstClue + (walks++ % clues), each)) return false;
  }
  for (let count = 0; count < ADDED_AT_ONCE && keptCount; count++) {
    let tightest = 0;
    for (let index = 1; index < keptCount; index++) {
      if (slackOfKept(index) < slackOfKept(tightest)) tightest = index;
    }
    const kept = KEPT + (tightest << 6);
    copy(kept, cellsOfSum(sumCount), 32);
    addSum(load<i32>(kept, 32), load<i32>(kept, 36));
    copy(KEPT + (--keptCount << 6), kept, 64);
  }
  loosest = 0;
  return true;
}
