// The clues that the caller describes, and which of them a change of a cell concerns. Changes are
// found by comparing with a copy of the candidates, so that puzzles without clues pay nothing for them.
import { checkBetween } from "./between";
import { blame, weighRule } from "./weights";
import { addGivenSum } from "./derive";
import { spend } from "./effort";
import { cellCount, peersOf, size } from "./grid";
import { checkDifferent, checkHolding } from "./holding";
import { addBits, addCell, clear, copy } from "./memory";
import { addPair, checkPairs, forgetPairs, pairsOf } from "./pairs";
import { checkRun } from "./runs";
import { checkSandwich } from "./sandwiches";
import { checkSequence, forgetVisits } from "./sequences";
import { CAGES, CANDIDATES, changesIn, DUE, restrict, SUMS, watchersOf } from "./state";
import { checkLongSum } from "./long-sums";

/** How many cells all clues together may have, and how many bytes their tables. */
export const MOST_LINKS = 1 << 15;
export const TABLE_BYTES = 1 << 21;
/** Written by the caller. A clue is four numbers: its value, where its cells start, how many they are, and its form. */
export const CLUES = memory.data(MOST_LINKS * 16, 16);
export const CLUE_CELLS = memory.data(MOST_LINKS + 16, 8);
export const TABLES = memory.data(TABLE_BYTES, 8);

// The forms. src/solver/variants/forms.ts says what each means.
const PEERS = 1;
const PAIR = 2;
const CHOICE = 4;
const DIFFERENT = 12;
const RUN = 16;
const BETWEEN = 20;
const SANDWICH = 24;
const HOLDING = 28;
const SUM = 32;

export let clueCount = 0;
/** The clues that are checked whenever a cell of theirs changes. Those 64 apart share a bit. */
const WATCHED = memory.data(MOST_LINKS * 4, 4);
let watchedCount = 0;
const WATCHERS = memory.data(256 * 8, 8);
let due: u64 = 0;
/** The candidates as the clues last saw them. */
const SEEN = memory.data(512, 32);

function cellsOf(clue: usize): usize {
  return CLUE_CELLS + load<i32>(clue, 4);
}

function lengthOf(clue: usize): i32 {
  return load<i32>(clue, 8);
}

function formOf(clue: usize): i32 {
  return load<i32>(clue, 12);
}

function makePeers(cells: usize, length: i32): void {
  for (let i = 1; i < length; i++) {
    for (let j = 0; j < i; j++) {
      addCell(peersOf(load<u8>(cells + i)), load<u8>(cells + j));
      addCell(peersOf(load<u8>(cells + j)), load<u8>(cells + i));
    }
  }
}

function watch(clue: usize): void {
  for (let i = 0; i < lengthOf(clue); i++)
    addBits(WATCHERS + ((<i32>load<u8>(cellsOf(clue) + i)) << 3), (<u64>1) << watchedCount);
  store<usize>(WATCHED + (watchedCount++ << 2), clue);
}

/** Takes in who sees whom, which all else relies on. */
export function readPeers(count: i32): void {
  clueCount = count;
  if (!count) return;
  for (let clue = CLUES; clue < CLUES + (count << 4); clue += 16) {
    const form = formOf(clue);
    if (form & PEERS || form === DIFFERENT || form === RUN)
      makePeers(cellsOf(clue), lengthOf(clue));
  }
}

/** False if a cell is left no digit. */
export function readClues(): bool {
  if (!clueCount) return true;
  watchedCount = 0;
  due = 0;
  forgetVisits();
  forgetPairs();
  clear(WATCHERS, cellCount << 3);
  clear(SEEN, 512);
  for (let clue = CLUES; clue < CLUES + (clueCount << 4); clue += 16) {
    const form = formOf(clue);
    const value = load<i32>(clue);
    if (form & PAIR) addPair(cellsOf(clue), TABLES + value);
    else if (form === CHOICE) {
      if (!restrict(load<u8>(cellsOf(clue)), value)) return false;
    } else if (form === SUM) {
      if (size > 9 || !addGivenSum(cellsOf(clue), lengthOf(clue), value & 1023, value >> 10))
        watch(clue);
    } else if (form !== PEERS) watch(clue);
  }
  return true;
}

export function weighClues(): void {
  for (let clue = CLUES; clue < CLUES + (clueCount << 4); clue += 16) {
    const form = formOf(clue);
    if (form !== PEERS && form !== CHOICE && form !== SUM) weighRule(cellsOf(clue), lengthOf(clue));
  }
}

/** After a return to a position in which every clue had been checked. */
export function resumeClues(): void {
  copy(CANDIDATES, SEEN, cellCount << 1);
  due = 0;
}

/**
 * Narrows the cells that are paired with a changed one, and makes its other clues due. On planes,
 * where changes wake nothing, it makes its cages and sums due too. 1 if any had changed, 0 if none,
 * and -1 at a contradiction.
 */
export function followChanges(onPlanes: bool): i32 {
  let pairs: u64 = 0;
  let clues: u64 = 0;
  let cages: u64 = 0;
  let sums: u64 = 0;
  let all: u64 = 0;
  for (let first = 0; first < cellCount; first += 64) {
    let changes = changesIn(SEEN, first);
    for (all |= changes; changes; changes &= changes - 1) {
      const cell = first + <i32>ctz(changes);
      pairs |= pairsOf(cell);
      clues |= load<u64>(WATCHERS + (cell << 3));
      cages |= load<u64>(watchersOf(cell) + CAGES);
      sums |= load<u64>(watchersOf(cell) + SUMS);
    }
  }
  if (!all) return 0;
  due |= clues;
  if (onPlanes) {
    addBits(DUE + CAGES, cages);
    addBits(DUE + SUMS, sums);
  }
  copy(CANDIDATES, SEEN, cellCount << 1);
  spend(1);
  return checkPairs(pairs, onPlanes) ? 1 : -1;
}

function check(clue: usize): bool {
  const value = load<i32>(clue);
  const cells = cellsOf(clue);
  const length = lengthOf(clue);
  const form = formOf(clue);
  if (form === RUN) return checkRun(cells, length);
  if (form === BETWEEN) return checkBetween(cells, length);
  if (form === SANDWICH) return checkSandwich(cells, value);
  if (form === HOLDING) return checkHolding(cells, length, value);
  if (form === DIFFERENT) return checkDifferent(cells, length);
  if (form === SUM) return checkLongSum(cells, length, value & 1023, value >> 10);
  return checkSequence(TABLES + value, cells, length);
}

export function areCluesDue(): bool {
  return due !== 0;
}

/** Checks every clue that is due. False at a contradiction. */
export function checkClues(): bool {
  for (; due; due &= due - 1) {
    for (let index = <i32>ctz(due); index < watchedCount; index += 64) {
      const clue = load<usize>(WATCHED + (index << 2));
      spend(1);
      if (!check(clue)) return blame(cellsOf(clue), lengthOf(clue));
    }
  }
  return true;
}
