// The rule of 45. Any units that do not overlap have a known total, and so have the cages in them:
//
//   row 1    [ 12 ][  17  ][ 9 ][ 15 …      The last cage has one cell below the row. That cell is
//   row 2                          … ]      12 + 17 + 9 + 15 − 45 = 8.
//
// Only for grids of up to nine digits, whose sets of cells are two words.
import { addCage, cageCount, cellsOfCage, lengthOfCage, MOST_CAGES, sumOfCage } from "./cages";
import { peersOf, setOfUnit, size, unitCount } from "./grid";
import { addCell, clear } from "./memory";
import {
  addSum,
  cellsOfSum,
  MOST_SUMS,
  MOST_TERMS,
  STARTS_GROUP,
  SUBTRACTED,
  sumCount,
} from "./sums";

// Longer equations say too little for what they cost.
const LONGEST_CAGE = 5;
const LONGEST_SUM = 5;
const LONGEST_SHORT_SUM = 3;
const MOST_DERIVED = 64;
const MOST_GROUPS = 4;
/** For one with cells on both sides: how many in all, and on its shorter side. */
const LONGEST_MIX = 5;
const LONGEST_SHORT_SIDE = 2;
const MOST_JOINED_REGIONS = 4;

const CAGE_SETS = memory.data(82 * 16, 16);
let givenCages = 0;

/** What is known already, each as one number that its cells are mixed into. */
const KNOWN = memory.data(1024 * 8, 8);
let knownCount = 0;

function isNew(low: u64, high: u64): bool {
  const mixed = low * 0x9e3779b97f4a7c15 + high;
  for (let i = 0; i < knownCount; i++) if (load<u64>(KNOWN + (i << 3)) === mixed) return false;
  if (knownCount === 1024) return false;
  store<u64>(KNOWN + (knownCount++ << 3), mixed);
  return true;
}

function count(low: u64, high: u64): i32 {
  return <i32>(popcnt(low) + popcnt(high));
}

let longest = 0;
let terms = 0;
let groups = 0;

/** Adds cells to the sum being built, in few groups: each starts in the unit that has most of them. */
function addGroups(low: u64, high: u64, sign: i32): void {
  const record = cellsOfSum(sumCount);
  while (low | high) {
    let best = 0;
    let bestCount = 0;
    for (let unit = 0; unit < unitCount; unit++) {
      const shared = count(low & load<u64>(setOfUnit(unit)), high & load<u64>(setOfUnit(unit), 8));
      best = select<i32>(unit, best, shared > bestCount);
      bestCount = max(shared, bestCount);
    }
    let seeLow = low;
    let seeHigh = high;
    const start = terms;
    while (seeLow | seeHigh) {
      let nextLow = seeLow & load<u64>(setOfUnit(best));
      let nextHigh = seeHigh & load<u64>(setOfUnit(best), 8);
      if (!(nextLow | nextHigh)) {
        nextLow = seeLow;
        nextHigh = seeHigh;
      }
      const cell = <i32>(nextLow ? ctz(nextLow) : 64 + ctz(nextHigh));
      if (cell < 64) low ^= (<u64>1) << cell;
      else high ^= (<u64>1) << cell;
      seeLow &= load<u64>(peersOf(cell));
      seeHigh &= load<u64>(peersOf(cell), 8);
      store<u8>(record + terms++, cell);
    }
    for (let term = start; term < terms; term++)
      store<u8>(record + term, (terms - 1) | sign | (term === start ? STARTS_GROUP : 0), 16);
    groups++;
  }
}

function addAsCage(total: i32): void {
  store<u64>(cellsOfCage(cageCount), load<u64>(cellsOfSum(sumCount)));
  store<u64>(cellsOfCage(cageCount), load<u64>(cellsOfSum(sumCount), 8), 8);
  addCage(terms, total);
}

/** Writes the next sum's terms, from a set of cells that are added and one of those that are subtracted. */
export function groupTerms(sides: usize): void {
  terms = groups = 0;
  addGroups(load<u64>(sides), load<u64>(sides, 8), 0);
  addGroups(load<u64>(sides, 16), load<u64>(sides, 24), SUBTRACTED);
}

const SIDES = memory.data(32, 16);

/** A clue's sum, whose first cells are subtracted. False if a cell repeats, or there is no room for it. */
export function addGivenSum(cells: usize, length: i32, subtracted: i32, total: i32): bool {
  if (length > MOST_TERMS || sumCount === MOST_SUMS) return false;
  clear(SIDES, 32);
  for (let i = 0; i < length; i++)
    addCell(i < subtracted ? SIDES + 16 : SIDES, load<u8>(cells + i));
  const low = load<u64>(SIDES);
  const high = load<u64>(SIDES, 8);
  const lessLow = load<u64>(SIDES, 16);
  const lessHigh = load<u64>(SIDES, 24);
  if (count(low | lessLow, high | lessHigh) < length) return false;
  groupTerms(SIDES);
  addSum(terms, total + 10 * subtracted);
  return true;
}

/** The first cells less the second make `total`. */
function addEquation(low: u64, high: u64, lessLow: u64, lessHigh: u64, total: i32): void {
  const added = count(low, high);
  const subtracted = count(lessLow, lessHigh);
  const length = added + subtracted;
  if (length === 0 || length > longest) return;
  const shortSide = min(added, subtracted);
  if (shortSide > LONGEST_SHORT_SIDE || (shortSide && length > LONGEST_MIX)) return;
  if (!isNew(low | lessLow, high | lessHigh)) return;
  terms = groups = 0;
  addGroups(low, high, 0);
  addGroups(lessLow, lessHigh, SUBTRACTED);
  if (groups === 1) {
    if (terms > LONGEST_CAGE || cageCount >= MOST_CAGES) return;
    addAsCage(added ? total : -total);
  } else if (sumCount < MOST_DERIVED && groups <= MOST_GROUPS) {
    addSum(terms, total + 10 * subtracted);
  }
}

/** For an area of whole units: its innies, its outies, and the fewest cells that mix the two. */
function deriveFrom(low: u64, high: u64, units: i32): void {
  const total = (units * size * (size + 1)) >> 1;
  let insideLow: u64 = 0,
    insideHigh: u64 = 0,
    inside = 0;
  let mostlyLow: u64 = 0,
    mostlyHigh: u64 = 0,
    mostly = 0;
  let touchingLow: u64 = 0,
    touchingHigh: u64 = 0,
    touching = 0;
  for (let cage = 0; cage < givenCages; cage++) {
    const cageLow = load<u64>(CAGE_SETS + (cage << 4));
    const cageHigh = load<u64>(CAGE_SETS + (cage << 4), 8);
    const shared = count(cageLow & low, cageHigh & high);
    const sum = sumOfCage(cage);
    const touches = -(<i64>(shared > 0));
    const isMostly = -(<i64>(2 * shared > lengthOfCage(cage)));
    const isInside = -(<i64>(shared === lengthOfCage(cage)));
    touchingLow |= cageLow & touches;
    touchingHigh |= cageHigh & touches;
    touching += sum & (<i32>touches);
    mostlyLow |= cageLow & isMostly;
    mostlyHigh |= cageHigh & isMostly;
    mostly += sum & (<i32>isMostly);
    insideLow |= cageLow & isInside;
    insideHigh |= cageHigh & isInside;
    inside += sum & (<i32>isInside);
  }
  if (inside) addEquation(low & ~insideLow, high & ~insideHigh, 0, 0, total - inside);
  if (!touching) return;
  addEquation(
    low & ~touchingLow,
    high & ~touchingHigh,
    touchingLow & ~low,
    touchingHigh & ~high,
    total - touching,
  );
  if (mostly)
    addEquation(
      low & ~mostlyLow,
      high & ~mostlyHigh,
      mostlyLow & ~low,
      mostlyHigh & ~high,
      total - mostly,
    );
}

function deriveFromUnits(first: i32, chosen: i32): void {
  let low: u64 = 0;
  let high: u64 = 0;
  for (let rest = chosen; rest; rest &= rest - 1) {
    low |= load<u64>(setOfUnit(first + ctz(rest)));
    high |= load<u64>(setOfUnit(first + ctz(rest)), 8);
  }
  deriveFrom(low, high, popcnt(chosen));
}

/** For each region, the others that share a cage with it. */
const JOINED = memory.data(9 * 4, 4);

function findJoined(): void {
  for (let region = 0; region < size; region++) store<i32>(JOINED + (region << 2), 0);
  for (let cage = 0; cage < givenCages; cage++) {
    let regions = 0;
    for (let region = 0; region < size; region++) {
      const set = setOfUnit(2 * size + region);
      const shared =
        (load<u64>(set) & load<u64>(CAGE_SETS + (cage << 4))) |
        (load<u64>(set, 8) & load<u64>(CAGE_SETS + (cage << 4), 8));
      regions |= (<i32>(shared !== 0)) << region;
    }
    for (let rest = regions; rest; rest &= rest - 1) {
      store<i32>(JOINED + (ctz(rest) << 2), load<i32>(JOINED + (ctz(rest) << 2)) | regions);
    }
  }
}

function isJoined(regions: i32): bool {
  let reached = regions & -regions;
  for (let visited = 0; reached !== visited;) {
    const region = ctz(reached & ~visited);
    visited |= 1 << region;
    reached |= load<i32>(JOINED + (region << 2)) & regions;
  }
  return reached === regions;
}

/** The equations of few cells that one unit gives. They are cheap, and all that an easy puzzle needs. */
export function deriveShortSums(): void {
  longest = LONGEST_SHORT_SUM;
  givenCages = cageCount;
  knownCount = 0;
  for (let cage = 0; cage < givenCages; cage++) {
    const set = CAGE_SETS + (cage << 4);
    store<u64>(set, 0);
    store<u64>(set, 0, 8);
    for (let i = 0; i < lengthOfCage(cage); i++) addCell(set, load<u8>(cellsOfCage(cage) + i));
    isNew(load<u64>(set), load<u64>(set, 8));
  }
  for (let unit = 0; unit < unitCount; unit++) deriveFromUnits(unit, 1);
}

/** The rest, after `deriveShortSums`. */
export function deriveSums(): void {
  longest = LONGEST_SUM;
  for (let unit = 0; unit < unitCount; unit++) deriveFromUnits(unit, 1);
  findJoined();
  for (let units = 2; units <= size; units++) {
    for (let first = 0; first + units <= size; first++) {
      deriveFromUnits(first, (1 << units) - 1);
      deriveFromUnits(size + first, (1 << units) - 1);
    }
    if (units > MOST_JOINED_REGIONS) continue;
    for (let regions = 3; regions < 1 << size; regions++) {
      if (popcnt(regions) === units && isJoined(regions)) deriveFromUnits(2 * size, regions);
    }
  }
}
