// Which candidates stand in some solution. Each is tried in turn: a solution vouches for all of its
// digits, and a candidate with none is struck before the next is tried, which shortens every later search.
import { checks } from "./effort";
import { cellCount } from "./grid";
import { clear } from "./memory";
import { propagate } from "./propagate";
import { returnTo, ROOT, saveTo, search, STALLED } from "./search";
import { candidatesOf, restrict } from "./state";
import { blameOn, noteGuess } from "./weights";

/** A mask for each cell. The caller keeps both from one call to the next. */
export const POSSIBLE = memory.data(512, 8);
export const REFUTED = memory.data(512, 8);
/** Candidates whose search took too long. They wait until the others have had their turn. */
const PUT_OFF = memory.data(512, 8);

const FIRST_PATIENCE: i32 = 100;
const MOST_PUT_OFF: i32 = 4;

function maskAt(masks: usize, cell: i32): i32 {
  return load<u16>(masks + (cell << 1));
}

function addTo(masks: usize, cell: i32, digits: i32): void {
  store<u16>(masks + (cell << 1), maskAt(masks, cell) | digits);
}

/** Sixteen times the cell, plus the digit; or -1. Those at the heart of dead ends come first, as most follows from them. */
function nextInDoubt(): i32 {
  let best = -1;
  for (let cell = 0; cell < cellCount; cell++) {
    const digits = candidatesOf(cell);
    let doubtful = digits & ~(maskAt(POSSIBLE, cell) | maskAt(PUT_OFF, cell));
    for (; doubtful; doubtful &= doubtful - 1) {
      const score = blameOn(cell, ctz(doubtful)) / <f32>popcnt(digits);
      best = max(best, (reinterpret<i32>(score) & ~4095) | (cell << 4) | ctz(doubtful));
    }
  }
  return best < 0 ? -1 : best & 4095;
}

/** False if that leaves no solution. */
function strikeRefuted(): bool {
  returnTo(ROOT);
  for (let cell = 0; cell < cellCount; cell++) {
    if (!restrict(cell, ~maskAt(REFUTED, cell))) return false;
  }
  if (!propagate()) return false;
  saveTo(ROOT);
  return true;
}

/** Whether none is left in doubt. */
export function probeCandidates(effort: i32): bool {
  clear(PUT_OFF, 512);
  let patience = FIRST_PATIENCE;
  let putOff = 0;
  if (!strikeRefuted()) return true;
  while (checks <= effort) {
    returnTo(ROOT);
    const next = putOff < MOST_PUT_OFF ? nextInDoubt() : -1;
    if (next < 0) {
      if (!putOff) return true;
      clear(PUT_OFF, 512);
      putOff = 0;
      patience <<= 1;
      continue;
    }
    const digit = 1 << (next & 15);
    noteGuess();
    restrict(next >> 4, digit);
    const found = search(1, patience, effort, true);
    if (found === STALLED) {
      addTo(PUT_OFF, next >> 4, digit);
      putOff++;
    } else if (found) {
      for (let cell = 0; cell < cellCount; cell++) addTo(POSSIBLE, cell, candidatesOf(cell));
    } else {
      addTo(REFUTED, next >> 4, digit);
      if (!strikeRefuted()) return true;
    }
  }
  return false;
}
