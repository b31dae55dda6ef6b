// The variants' solver. src/solver/variants/kernel.ts describes what it exports.
import { checks, resetChecks } from "./effort";
import { layOutUnits, size, unitCount } from "./grid";
import { prepareLanes } from "./lanes";
import { searchPlanes } from "./plane-search";
import { forgetPlanes, MOST_LANES } from "./planes";
import { probeCandidates } from "./possible";
import { prepare, prepareFurther, prepareRestart } from "./puzzle";
import { search, STALLED } from "./search";
import { byCell } from "./weights";

export { CLUE_CELLS, CLUES, MOST_LINKS, TABLE_BYTES, TABLES } from "./clues";
export { FURTHER_UNITS, GIVENS, REGIONS } from "./grid";
export { POSSIBLE, REFUTED } from "./possible";
export { CAGE_OF, CAGE_SUMS } from "./puzzle";
export { SOLUTIONS } from "./search";

if (ASC_FEATURE_SIMD) prepareLanes();

/** In guesses. */
const FIRST_TRY: i32 = 16;
const FIRST_RESTART: i32 = 200;
/** Weights by cell are soon good enough, so starting again gains less. */
const FIRST_TRY_BY_CELL: i32 = 4;
const FIRST_RESTART_BY_CELL: i32 = 1000;

export function shape(side: i32, further: i32): void {
  layOutUnits(side, further);
  forgetPlanes();
}

/** Each stage costs more to prepare than the one before, so an easy puzzle never pays for it. */
export function count(cages: i32, clues: i32, limit: i32, effort: i32): i32 {
  resetChecks();
  let found: i32;
  if (ASC_FEATURE_SIMD) {
    if (!cages && !clues && unitCount <= MOST_LANES) {
      found = size > 9 ? searchPlanes<u64>(limit, effort) : searchPlanes<u32>(limit, effort);
      if (found !== STALLED) return found;
    }
  }
  if (!prepare(cages, clues)) return 0;
  found = search(limit, byCell ? FIRST_TRY_BY_CELL : FIRST_TRY, effort, false);
  if (found !== STALLED) return found;
  if (!prepareFurther()) return 0;
  // The first guesses matter most, and are made when least is known. So it starts again, ever later.
  const first = byCell ? FIRST_RESTART_BY_CELL : FIRST_RESTART;
  for (let patience = first; found === STALLED && checks <= effort; patience <<= 1) {
    if (!prepareRestart(patience)) return 0;
    found = search(limit, patience, effort, true);
  }
  return found;
}

/** Whether it has settled every candidate within the effort. */
export function findPossible(cages: i32, clues: i32, effort: i32): bool {
  resetChecks();
  return !prepare(cages, clues) || !prepareFurther() || probeCandidates(effort);
}
