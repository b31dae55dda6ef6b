// Checks several cages at once, stage by stage. One by one, each check would wait for the last and end
// in branches that the processor cannot foresee. It needs SIMD.
import { cellsOfCage, checkCage, lengthOfCage, sumOfCage } from "./cages";
import {
  AFTER,
  CHECK_BYTES,
  fit,
  FREE,
  LIST,
  lostIn,
  mayHave,
  MOST_GATHERED,
  neededIn,
} from "./lanes";
import { prepareCheck, READY, seeingHolders, strikeSeen, TOO_MANY } from "./lanes";
import { candidatesOf, narrowFor } from "./state";

/** In a larger batch, more cages would miss what the others find. */
export const MOST_AT_ONCE = 6;
const CHECKS = memory.data(MOST_AT_ONCE * CHECK_BYTES, 64);
const CAGE = 56;

// Lists of eight-byte entries: a check, and what is to be done for it. An entry is always written, and counted if it is wanted.
const FITS = memory.data((MOST_AT_ONCE + 1) * 16, 16);
const LOSSES = memory.data((MOST_AT_ONCE + 1) * 8, 16);
const NEEDS = memory.data((MOST_AT_ONCE + 1) * 8, 16);
/** Each has a set of cells, the digit to strike from it, and its check. */
const STRIKES = memory.data((MOST_AT_ONCE * 5 + 1) * 32, 32);

export const ALL_HOLD = -1;

function append(end: usize, check: usize, work: i32): usize {
  store<usize>(end, check);
  store<i32>(end, work, 4);
  return end + ((<i32>(work !== 0)) << 3);
}

/** Takes the lowest bit from an entry's work, and gives the entry to go on with. One flat loop mispredicts least. */
function advance(entry: usize): usize {
  const work = load<i32>(entry, 4);
  store<i32>(entry, work & (work - 1), 4);
  return entry + ((<i32>((work & (work - 1)) === 0)) << 3);
}

function applyLosses(end: usize): i32 {
  for (let entry = LOSSES; entry < end; entry = advance(entry)) {
    const check = load<usize>(entry);
    const lane = ctz(load<i32>(entry, 4));
    const cell = <i32>load<u8>(check + lane, FREE);
    const left = candidatesOf(cell) & load<u16>(check + (lane << 1), AFTER);
    if (!left) return load<i32>(check, CAGE);
    narrowFor(load<i32>(check, CAGE), cell, left);
  }
  return ALL_HOLD;
}

function applyNeeds(end: usize): i32 {
  let last = STRIKES;
  for (let entry = NEEDS; entry < end; entry = advance(entry)) {
    const check = load<usize>(entry);
    const needed = load<i32>(entry, 4);
    const seen = seeingHolders(check, v128.load(check, AFTER), needed);
    v128.store(last, seen);
    store<i32>(last, ctz(needed), 16);
    store<usize>(last, check, 20);
    last += (<i32>mayHave(ctz(needed), seen)) << 5;
  }
  for (let at = STRIKES; at < last; at += 32) {
    if (!strikeSeen(load<i32>(at, 16), v128.load(at))) return load<i32>(load<usize>(at, 20), CAGE);
  }
  return ALL_HOLD;
}

/** `cages` has a bit for each. Gives one that cannot be met, or `ALL_HOLD`. */
export function checkCages(cages: u64): i32 {
  let last = CHECKS;
  let fits = FITS;
  for (; cages; cages &= cages - 1) {
    const cage = <i32>ctz(cages);
    const length = lengthOfCage(cage);
    const outcome =
      length > MOST_GATHERED
        ? TOO_MANY
        : prepareCheck(last, cellsOfCage(cage), length, sumOfCage(cage));
    if (outcome !== READY) {
      if (outcome === TOO_MANY ? !checkCage(cage) : !outcome) return cage;
      continue;
    }
    const list = load<i32>(last, LIST);
    fits = append(append(fits, last, list), last, select<i32>(list + 16, 0, load<u16>(list, 16)));
    v128.store(last, i16x8.splat(0), AFTER);
    store<i32>(last, cage, CAGE);
    last += CHECK_BYTES;
  }
  for (let entry = FITS; entry < fits; entry += 8) {
    const check = load<usize>(entry);
    const fitting = fit(check, v128.load(load<usize>(entry, 4)));
    v128.store(check, v128.or(v128.load(check, AFTER), fitting), AFTER);
  }
  let losses = LOSSES;
  let needs = NEEDS;
  for (let check = CHECKS; check < last; check += CHECK_BYTES) {
    const after = v128.load(check, AFTER);
    if (!i16x8.extract_lane_u(after, 0)) return load<i32>(check, CAGE);
    losses = append(losses, check, lostIn(check, after));
    needs = append(needs, check, neededIn(after));
  }
  const failed = applyLosses(losses);
  return failed === ALL_HOLD ? applyNeeds(needs) : failed;
}
