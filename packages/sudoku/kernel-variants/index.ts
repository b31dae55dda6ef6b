// The variants' solver. src/variants/solver/kernel.ts describes what it exports.
import { addCage, cageCount, cellsOfCage, forgetCages, lengthOfCage } from "./cages";
import { addWeight, resetWeights } from "./choose";
import { deriveSums } from "./derive";
import {
  cellCount,
  GIVENS,
  PEERS,
  peersOf,
  setBytes,
  size,
  UNIT_PEERS,
  unitCount,
} from "./grid";
import { addCell, clear, copy, SET_BYTES } from "./memory";
import { forgetAnswers } from "./packed";
import { checks, propagate, resetTurns } from "./propagate";
import { guesses, resetGuesses, search, STALLED } from "./search";
import {
  CAGES,
  CANDIDATES,
  DUE,
  forgetWork,
  narrow,
  OPEN,
  placesOf,
  restore,
  save,
  STATE_BYTES,
  SUMS,
  TWINS,
  UNITS,
  WATCHERS,
} from "./state";
import { cellsOfSum, forgetSums, lengthOfSum, sumCount } from "./sums";
import { deriveTwins, forgetTwins, twinCount } from "./twins";
import { knob } from "./knobs";

export { GIVENS, REGIONS, shape } from "./grid";
export { SOLUTIONS } from "./search";
export { KNOBS } from "./knobs";

/** Written by the caller: each cell's cage, counted from 1, and each cage's sum. */
export const CAGE_OF = memory.data(512, 8);
export const CAGE_SUMS = memory.data(512, 8);

const LENGTHS = memory.data(256, 8);
const ROOT = memory.data(STATE_BYTES, 32);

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

function weighCages(): void {
  for (let cage = 0; cage < cageCount; cage++) {
    const length = lengthOfCage(cage);
    for (let i = 0; i < length; i++)
      addWeight(load<u8>(cellsOfCage(cage) + i), <f32>knob(11) / <f32>length / <f32>length);
  }
  for (let sum = 0; sum < sumCount; sum++) {
    const length = lengthOfSum(sum);
    for (let i = 0; i < length; i++)
      addWeight(load<u8>(cellsOfSum(sum) + i), <f32>knob(12) / <f32>length / <f32>length);
  }
}

export function count(cages: i32, limit: i32, effort: i32): i32 {
  forgetCages();
  forgetSums();
  forgetTwins();
  forgetWork();
  resetTurns();
  resetGuesses();
  resetWeights();
  clear(WATCHERS, cellCount * SET_BYTES);
  copy(UNIT_PEERS, PEERS, cellCount * SET_BYTES);
  if (cages) {
    forgetAnswers();
    readCages(cages);
  }
  if (!readGivens()) return 0;
  makeDue(UNITS, unitCount);
  makeDue(CAGES, cageCount);
  if (!propagate()) return 0;
  if (cages && size <= 9 && load<u64>(OPEN) | load<u64>(OPEN, 8)) {
    deriveSums();
    makeDue(CAGES, cageCount);
    makeDue(SUMS, sumCount);
    if (!propagate()) return 0;
  }
  weighCages();
  save(ROOT);
  let patience = knob(13);
  let round = -1;
  while (true) {
    round++;
    const found = search(limit, round < knob(16) ? patience : 0x7fffffff, effort);
    if (found !== STALLED || checks > effort) return found;
    patience = <i32>min<i64>((<i64>patience * knob(14)) / 10, 0x7fffffff);
    forgetWork();
    restore(ROOT);
    if (round === 0 && (!cages || knob(15))) {
      deriveTwins();
      makeDue(TWINS, twinCount);
      if (!propagate()) return 0;
      save(ROOT);
    }
  }
}

export function stats(which: i32): i32 {
  return which === 0 ? guesses : which === 1 ? <i32>checks : which === 2 ? cageCount : sumCount;
}
