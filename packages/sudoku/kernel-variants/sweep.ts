// What follows from the planes with no guess: singles, and the cells that all of a digit's places see.
import { cellsOfUnit, size } from "./grid";
import {
  digitsAt,
  EMPTY,
  lacking,
  lastRead,
  live,
  placesIn,
  planeOf,
  put,
  reach,
  whole,
} from "./planes";
import { withoutLowest, zeroLanes } from "./vectors";

export const FAILED = -1;

function loneInPart(plane: usize, at: i32): u64 {
  const lone = zeroLanes(withoutLowest(live(plane, at)), withoutLowest(live(plane, at + 16)));
  return (<u64>lone) << (at >> 1);
}

/** The units that lack the digit and have at most one place for it. */
function loneUnits<Units>(plane: usize): u64 {
  let lone = loneInPart(plane, 0) | loneInPart(plane, 32);
  if (sizeof<Units>() === 8) lone |= loneInPart(plane, 64);
  return lone & lacking<Units>(plane);
}

/** The unit or the cell at the latest dead end. */
export let failedUnit = -1;
export let failedDigit = 0;
export let failedCell = -1;

/** For each digit, the units that are still to be looked at. */
const PENDING = memory.data(16 * 8, 8);

/** Whether it placed any, or `FAILED`. One flat loop serves all digits, as it mispredicts least. */
function placeHidden<Units>(): i32 {
  let digits = 0;
  for (let digit = 0; digit < size; digit++) {
    const lone = loneUnits<Units>(planeOf<Units>(digit));
    store<u64>(PENDING + (digit << 3), lone);
    digits |= (<i32>(lone !== 0)) << digit;
  }
  if (!digits) return 0;
  do {
    const digit = ctz(digits);
    const plane = planeOf<Units>(digit);
    const lone = load<u64>(PENDING + (digit << 3));
    const unit = <i32>ctz(lone & lacking<Units>(plane));
    const place = placesIn(plane, unit);
    if (!place) {
      failedUnit = unit;
      failedDigit = digit;
      return FAILED;
    }
    put<Units>(load<u8>(cellsOfUnit(unit) + ctz(place)), digit);
    digits ^= (<i32>((lone & lacking<Units>(plane)) === 0)) << digit;
  } while (digits);
  return 1;
}

/** A lane for each row: the empty cells that have at most one candidate, or at most two. */
export const FEW = memory.data(32, 32);

/** Fills `FEW`, and gives a bit for each row that has any. */
export function findFew<Units>(two: bool): i32 {
  let upperOnce = i16x8.splat(0);
  let upperTwice = upperOnce;
  let upperThrice = upperOnce;
  let lowerOnce = upperOnce;
  let lowerTwice = upperOnce;
  let lowerThrice = upperOnce;
  for (let digit = 0; digit < size; digit++) {
    const upper = v128.load(planeOf<Units>(digit));
    const lower = v128.load(planeOf<Units>(digit), 16);
    upperThrice = v128.or(upperThrice, v128.and(upperTwice, upper));
    lowerThrice = v128.or(lowerThrice, v128.and(lowerTwice, lower));
    upperTwice = v128.or(upperTwice, v128.and(upperOnce, upper));
    lowerTwice = v128.or(lowerTwice, v128.and(lowerOnce, lower));
    upperOnce = v128.or(upperOnce, upper);
    lowerOnce = v128.or(lowerOnce, lower);
  }
  const upper = v128.andnot(v128.load(EMPTY), two ? upperThrice : upperTwice);
  const lower = v128.andnot(v128.load(EMPTY, 16), two ? lowerThrice : lowerTwice);
  v128.store(FEW, upper);
  v128.store(FEW, lower, 16);
  return ~zeroLanes(upper, lower) & ((1 << size) - 1);
}

/** Takes a cell out of `FEW`, and gives its column. */
export function takeFew(row: i32): i32 {
  const columns = <i32>load<u16>(FEW + (row << 1));
  store<u16>(FEW + (row << 1), columns & (columns - 1));
  return ctz(columns);
}

/** The rows that have cells left in `FEW`, after one was taken from the first. */
export function rowsLeft(rows: i32): i32 {
  return rows ^ ((<i32>(load<u16>(FEW + (ctz(rows) << 1)) === 0)) << ctz(rows));
}

function placeNaked<Units>(): i32 {
  let rows = findFew<Units>(false);
  if (!rows) return 0;
  do {
    const row = ctz(rows);
    const column = takeFew(row);
    rows = rowsLeft(rows);
    const digits = digitsAt<Units>(row, column);
    if (!digits) {
      failedCell = row * size + column;
      return FAILED;
    }
    put<Units>(row * size + column, ctz(digits));
  } while (rows);
  return 1;
}

/** Lanes that have changed since they were last read, and have at most three places. */
function freshInPart<Units>(plane: usize, at: i32): u64 {
  const first = live(plane, at);
  const second = live(plane, at + 16);
  const read = lastRead<Units>(plane) + at;
  const same = zeroLanes(v128.xor(first, v128.load(read)), v128.xor(second, v128.load(read, 16)));
  v128.store(read, first);
  v128.store(read, second, 16);
  const few = zeroLanes(
    withoutLowest(withoutLowest(withoutLowest(first))),
    withoutLowest(withoutLowest(withoutLowest(second))),
  );
  return (<u64>(few & ~same)) << (at >> 1);
}

/** Strikes what `a`, `b` and `c` all see outside their unit, from eight lanes. Gives what it struck. */
function strikeSeen(plane: usize, a: usize, b: usize, c: usize, unit: usize, at: i32): v128 {
  const seen = v128.and(v128.and(v128.load(a + at), v128.load(b + at)), v128.load(c + at));
  const before = v128.load(plane + at);
  const struck = v128.and(before, v128.andnot(seen, v128.load(unit + at)));
  v128.store(plane + at, v128.xor(before, struck));
  return v128.and(struck, v128.load(EMPTY + at));
}

/** Pointing and claiming, for units of any shape. Whether it struck a candidate. */
export function point<Units>(): bool {
  let digits = 0;
  for (let digit = 0; digit < size; digit++) {
    const plane = planeOf<Units>(digit);
    let fresh = freshInPart<Units>(plane, 0) | freshInPart<Units>(plane, 32);
    if (sizeof<Units>() === 8) fresh |= freshInPart<Units>(plane, 64);
    fresh &= lacking<Units>(plane);
    store<u64>(PENDING + (digit << 3), fresh);
    digits |= (<i32>(fresh !== 0)) << digit;
  }
  let struck = i16x8.splat(0);
  while (digits) {
    const digit = ctz(digits);
    const plane = planeOf<Units>(digit);
    const fresh = load<u64>(PENDING + (digit << 3));
    const rest = fresh & (fresh - 1);
    store<u64>(PENDING + (digit << 3), rest);
    digits ^= (<i32>(rest === 0)) << digit;
    const unit = <i32>ctz(fresh);
    const places = <i32>load<u16>(lastRead<Units>(plane) + (unit << 1));
    const cells = cellsOfUnit(unit);
    const a = reach<Units>(load<u8>(cells + ctz(places)));
    const b = reach<Units>(load<u8>(cells + ctz(places & (places - 1))));
    const c = reach<Units>(load<u8>(cells + 31 - clz(places)));
    const own = whole<Units>(unit);
    // Every cell is in a row, and the rows are in the first two vectors.
    struck = v128.or(struck, strikeSeen(plane, a, b, c, own, 0));
    struck = v128.or(struck, strikeSeen(plane, a, b, c, own, 16));
    strikeSeen(plane, a, b, c, own, 32);
    strikeSeen(plane, a, b, c, own, 48);
    if (sizeof<Units>() === 4) continue;
    strikeSeen(plane, a, b, c, own, 64);
    strikeSeen(plane, a, b, c, own, 80);
  }
  return v128.any_true(struck);
}

/** Whether it placed any singles, or `FAILED`. */
export function placeSingles<Units>(): i32 {
  failedUnit = failedCell = -1;
  let placed = 0;
  while (true) {
    const naked = placeNaked<Units>();
    if (naked === FAILED) return FAILED;
    const hidden = placeHidden<Units>();
    if (hidden === FAILED) return FAILED;
    if (!(naked | hidden)) return placed;
    placed = 1;
  }
}

/** Draws every conclusion. False at a contradiction. */
export function sweep<Units>(): bool {
  do if (placeSingles<Units>() === FAILED) return false;
  while (point<Units>());
  return true;
}
