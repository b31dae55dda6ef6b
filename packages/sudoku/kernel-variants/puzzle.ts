// Reads the puzzle that the caller has written, and prepares its search in stages.
import { addCage, cageCount, cellsOfCage, forgetCages, lengthOfCage } from "./cages";
import { reviewSums, startCombining } from "./combine";
import { readClues, readPeers, weighClues } from "./clues";
import { deriveShortSums, deriveSums } from "./derive";
import {
  cellCount,
  GIVENS,
  PEERS,
  peersOf,
  setBytes,
  size,
  UNIT_PEERS,
  unitCount,
  unitsOf,
} from "./grid";
import { addCell, clear, copy, SET_BYTES } from "./memory";
import { enterPlanes, leavePlanes, onPlanes } from "./on-planes";
import { forgetAnswers } from "./packed";
import { propagate, resetTurns } from "./propagate";
import { returnTo, ROOT, saveTo } from "./search";
import {
  CAGES,
  CANDIDATES,
  DUE,
  forgetWork,
  narrow,
  OPEN,
  placesOf,
  SUMS,
  TWINS,
  UNITS,
  WATCHERS,
  watchersOf,
} from "./state";
import { cellsOfSum, forgetSums, lengthOfSum, sumCount } from "./sums";
import { deriveTwins, forgetTwins, twinCount } from "./twins";
import { resetWeights, weighByCell, weighRule } from "./weights";

/** Written by the caller: each cell's cage, counted from 1, and each cage's sum. */
export const CAGE_OF = memory.data(512, 8);
export const CAGE_SUMS = memory.data(512, 8);

const LENGTHS = memory.data(256, 8);

function readCages(cages: i32): void {
  clear(LENGTHS, cages);
  for (let cell = 0; cell < cellCount; cell++) {
    const cage = <i32>load<u16>(CAGE_OF + (cell << 1)) - 1;
    if (cage < 0) continue;
    const length = <i32>load<u8>(LENGTHS + cage);
    for (let i = 0; i < length; i++) {
      const mate = load<u8>(cellsOfCage(cage) + i);
      addCell(peersOf(cell), mate);
      addCell(peersOf(mate), cell);
    }
    store<u8>(cellsOfCage(cage) + length, cell);
    store<u8>(LENGTHS + cage, length + 1);
  }
  for (let cage = 0; cage < cages; cage++)
    addCage(load<u8>(LENGTHS + cage), load<u16>(CAGE_SUMS + (cage << 1)));
}

/** Strikes the givens from their peers a set at a time. False if they clash or leave a cell nothing. */
function readGivens(): bool {
  clear(OPEN, SET_BYTES);
  for (let cell = 0; cell < cellCount; cell++) {
    if (!load<u8>(GIVENS + cell)) addCell(OPEN, cell);
  }
  for (let at = 0; at < size * setBytes; at += 8) store<u64>(placesOf(0) + at, -1);
  for (let cell = 0; cell < cellCount; cell++) {
    const given = <i32>load<u8>(GIVENS + cell);
    store<u16>(CANDIDATES + (cell << 1), <u16>(((<i32>1) << given) >> 1));
    if (!given) continue;
    const places = placesOf(given - 1);
    if (!((load<u64>(places + ((cell >> 6) << 3)) >> cell) & 1)) return false;
    for (let word = 0; word < setBytes; word += 8) {
      store<u64>(places + word, load<u64>(places + word) & ~load<u64>(peersOf(cell) + word));
    }
  }
  for (let word = 0; word < setBytes; word += 8) {
    for (let open = load<u64>(OPEN + word); open; open &= open - 1) {
      const bit = ctz(open);
      let digits = 0;
      for (let digit = 0; digit < size; digit++)
        digits |= ((<i32>(load<u64>(placesOf(digit) + word) >> bit)) & 1) << digit;
      if (!digits) return false;
      narrow((word << 3) + <i32>bit, digits);
    }
  }
  return true;
}

function makeDue(kind: i32, count: i32): void {
  store<u64>(DUE + kind, count >= 64 ? -1 : ((<u64>1) << count) - 1);
}

/** Draws the conclusions of rules that were just added, and makes the result the root of the search. */
function takeInRules(): bool {
  makeDue(UNITS, unitCount);
  makeDue(CAGES, cageCount);
  makeDue(SUMS, sumCount);
  makeDue(TWINS, twinCount);
  if (!propagate()) return false;
  saveTo(ROOT);
  return true;
}

function weighRules(): void {
  resetWeights();
  for (let cage = 0; cage < cageCount; cage++) weighRule(cellsOfCage(cage), lengthOfCage(cage));
  for (let sum = 0; sum < sumCount; sum++) weighRule(cellsOfSum(sum), lengthOfSum(sum));
  weighClues();
}

function readPuzzle(cages: i32, clues: i32): bool {
  forgetCages();
  forgetSums();
  forgetTwins();
  forgetWork();
  clear(WATCHERS, cellCount * SET_BYTES);
  for (let cell = 0; cell < cellCount; cell++) store<u64>(watchersOf(cell) + UNITS, unitsOf(cell));
  copy(UNIT_PEERS, PEERS, cellCount * SET_BYTES);
  forgetAnswers();
  readCages(cages);
  readPeers(clues);
  return readGivens() && readClues();
}

let hasSums = false;
let givenCages = 0;
let givenSums = 0;

/** All that an easy puzzle needs. False if it has no solution. */
export function prepare(cages: i32, clues: i32): bool {
  resetTurns();
  leavePlanes();
  if (!readPuzzle(cages, clues)) return false;
  if (ASC_FEATURE_SIMD) {
    if (clues && size === 9) enterPlanes();
  }
  hasSums = cages > 0 && size <= 9;
  weighByCell(!ASC_FEATURE_SIMD || (hasSums && !onPlanes));
  givenCages = cages;
  givenSums = sumCount;
  if (hasSums) deriveShortSums();
  if (!takeInRules()) return false;
  weighRules();
  return true;
}

/** What repays its cost only in a longer search. False if the puzzle has no solution. */
export function prepareFurther(): bool {
  returnTo(ROOT);
  if (hasSums) deriveSums();
  else if (!onPlanes) deriveTwins();
  if (!takeInRules()) return false;
  weighRules();
  startCombining(cageCount, givenCages, givenSums);
  return true;
}

/** Goes back to the root, for a search of so many guesses. False if the puzzle has no solution. */
export function prepareRestart(guesses: i32): bool {
  returnTo(ROOT);
  return !sumCount || (reviewSums(guesses) && takeInRules());
}
