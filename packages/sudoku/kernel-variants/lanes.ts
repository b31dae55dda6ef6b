// Up to five cells against eight of their combinations at once, one to a lane. It needs SIMD.
//
// The reasoning is that of packed.ts, in one pass with no branch. A cell that is not there holds a
// digit of its own above the nine, which every combination is given, so there are always five.
import { combinationsOf, totalOf } from "./combinations";
import { peersOf } from "./grid";
import { CANDIDATES, narrow, OPEN, placesOf, strike } from "./state";
import { ifSingle, isZero, unionOf } from "./vectors";

export const MOST_GATHERED = 8;
export const TOO_MANY = -1;
export const READY = 2;
const MOST_FREE = 5;
const CELL_LANES = 31;

/** For each choice of eight lanes, the swizzle that moves them to the front: of 16 bits, and of 8. */
const FRONT = memory.data(256 * 16, 16);
const FRONT_BYTES = memory.data(256 * 8 + 8, 16);
/** For each number of cells, those that make them up to five. */
const PADDING = memory.data((MOST_FREE + 1) * 16, 16);

export function prepareLanes(): void {
  memory.fill(FRONT, 255, 256 * 16);
  for (let lanes = 0; lanes < 256; lanes++) {
    for (let rest = lanes, to = 0; rest; rest &= rest - 1, to++) {
      store<u16>(FRONT + (lanes << 4) + (to << 1), ctz(rest) * 0x202 + 0x100);
      store<u8>(FRONT_BYTES + (lanes << 3) + to, ctz(rest));
    }
  }
  for (let count = 0; count < MOST_FREE; count++) {
    for (let lane = count; lane < MOST_FREE; lane++) {
      store<u16>(PADDING + (count << 4) + (lane << 1), <u16>((<i32>512) << lane));
    }
  }
}

/** A check starts with the candidates of its cells that are not settled. These follow. */
export const AFTER = 16;
export const FREE = 32;
/** The digits of the cells that are not there, and the list of combinations. */
const PADDED = 48;
export const LIST = 52;
export const CHECK_BYTES = 64;
const CHECK = memory.data(CHECK_BYTES, 64);

function addressOf(cells: usize, index: i32): usize {
  return CANDIDATES + ((<i32>load<u8>(cells + index)) << 1);
}

function gather(cells: usize, length: i32): v128 {
  let all = v128.load16_splat(addressOf(cells, 0));
  all = v128.load16_lane(addressOf(cells, 1), all, 1);
  all = v128.load16_lane(addressOf(cells, 2), all, 2);
  all = v128.load16_lane(addressOf(cells, 3), all, 3);
  all = v128.load16_lane(addressOf(cells, 4), all, 4);
  all = v128.load16_lane(addressOf(cells, 5), all, 5);
  all = v128.load16_lane(addressOf(cells, 6), all, 6);
  all = v128.load16_lane(addressOf(cells, 7), all, 7);
  return v128.and(all, i16x8.gt_s(i16x8.splat(<i16>length), i16x8(0, 1, 2, 3, 4, 5, 6, 7)));
}

/** A digit that only this cell has is its digit. Otherwise it loses those that others are down to. */
function keptOf(cell: v128, single: v128, singles: v128, twice: v128): v128 {
  const hidden = v128.andnot(cell, twice);
  const rest = v128.or(single, v128.andnot(cell, singles));
  return v128.or(ifSingle(hidden), v128.and(isZero(hidden), rest));
}

// Three rounds of folding take six vectors to one, whose lane i is the union of the ith's lanes.
function fold16(a: v128, b: v128): v128 {
  const low = v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  return v128.or(low, v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15));
}

function fold32(a: v128, b: v128): v128 {
  return v128.or(v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(a, b, 2, 6, 3, 7));
}

function fold64(a: v128, b: v128): v128 {
  return v128.or(v128.shuffle<u64>(a, b, 0, 2), v128.shuffle<u64>(a, b, 1, 3));
}

function anyOf(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  return v128.or(v128.or(v128.or(a, b), v128.or(c, d)), e);
}

/** Five lanes of what the cells keep, and a sixth of the digits that some combination does without. */
export function fit(check: usize, own: v128): v128 {
  const combinations = v128.or(own, v128.load16_splat(check, PADDED));
  let a = v128.and(combinations, v128.load16_splat(check));
  let b = v128.and(combinations, v128.load16_splat(check, 2));
  let c = v128.and(combinations, v128.load16_splat(check, 4));
  let d = v128.and(combinations, v128.load16_splat(check, 6));
  let e = v128.and(combinations, v128.load16_splat(check, 8));
  const ab = v128.or(a, b);
  const cd = v128.or(c, d);
  const twice = v128.or(
    v128.or(v128.and(a, b), v128.and(c, d)),
    v128.or(v128.and(ab, cd), v128.and(v128.or(ab, cd), e)),
  );
  const onlyA = ifSingle(a);
  const onlyB = ifSingle(b);
  const onlyC = ifSingle(c);
  const onlyD = ifSingle(d);
  const onlyE = ifSingle(e);
  const singles = anyOf(onlyA, onlyB, onlyC, onlyD, onlyE);
  // Single bits add up to their union unless two are the same.
  const added = i16x8.add(i16x8.add(i16x8.add(onlyA, onlyB), i16x8.add(onlyC, onlyD)), onlyE);
  a = keptOf(a, onlyA, singles, twice);
  b = keptOf(b, onlyB, singles, twice);
  c = keptOf(c, onlyC, singles, twice);
  d = keptOf(d, onlyD, singles, twice);
  e = keptOf(e, onlyE, singles, twice);

  const unplaced = v128.xor(combinations, anyOf(a, b, c, d, e));
  const repeated = v128.xor(added, singles);
  const faults = v128.or(unplaced, repeated);
  const least = i16x8.min_u(i16x8.min_u(i16x8.min_u(a, b), i16x8.min_u(c, d)), e);
  const fits = v128.andnot(isZero(faults), isZero(least));
  const first = fold16(v128.and(a, fits), v128.and(b, fits));
  const second = fold16(v128.and(c, fits), v128.and(d, fits));
  const third = fold16(v128.and(e, fits), v128.andnot(fits, combinations));
  return fold64(fold32(first, second), fold32(third, third));
}

/** The peers of the last of these free cells. */
function peersOfLast(check: usize, lanes: i32): v128 {
  return v128.load(peersOf(load<u8>(check + 31 - clz(lanes), FREE)));
}

/** Whether any of a set of cells may have a digit. They seldom do. */
export function mayHave(digit: i32, cells: v128): bool {
  return v128.any_true(v128.and(cells, v128.and(v128.load(OPEN), v128.load(placesOf(digit)))));
}

/** False if that leaves a cell nothing. */
export function strikeSeen(digit: i32, seen: v128): bool {
  if (!mayHave(digit, seen)) return true;
  return (
    strike(digit, 0, i64x2.extract_lane(seen, 0)) && strike(digit, 8, i64x2.extract_lane(seen, 1))
  );
}

/** The digits that the cells must hold, and that are not yet down to one of them. */
export function neededIn(after: v128): i32 {
  const settled = unionOf(v128.and(ifSingle(after), i16x8(-1, -1, -1, -1, -1, 0, 0, 0)));
  return ~((<i32>i16x8.extract_lane_u(after, 5)) | settled) & 511;
}

/** The cells that see every holder of the lowest `needed` digit, and so cannot have it. */
export function seeingHolders(check: usize, after: v128, needed: i32): v128 {
  const lacks = isZero(v128.and(after, i16x8.splat(<i16>(needed & -needed))));
  const holders = ~i16x8.bitmask(lacks) & CELL_LANES;
  // A cell that is no holder has the first holder stand in for it.
  const first = holders & -holders;
  let seen = v128.and(peersOfLast(check, first), peersOfLast(check, holders));
  seen = v128.and(seen, peersOfLast(check, (holders & 2) | first));
  seen = v128.and(seen, peersOfLast(check, (holders & 4) | first));
  return v128.and(seen, peersOfLast(check, (holders & 8) | first));
}

/** A bit for each cell that has lost candidates. */
export function lostIn(check: usize, after: v128): i32 {
  return i16x8.bitmask(i16x8.ne(v128.load(check), after)) & CELL_LANES;
}

/** Moves the `free` cells to the front, and makes them up to five. */
function lineUp(check: usize, cells: usize, all: v128, free: i32): void {
  const count = popcnt(free);
  const gathered = i8x16.swizzle(all, v128.load(FRONT + (free << 4)));
  v128.store(check, v128.or(gathered, v128.load(PADDING + (count << 4))));
  v128.store(check, i8x16.swizzle(v128.load(cells), v128.load(FRONT_BYTES + (free << 3))), FREE);
  store<u16>(check, ((<i32>-512) << count) & (CELL_LANES << 9), PADDED);
}

function conclude(after: v128): i32 {
  if (!i16x8.extract_lane_u(after, 0)) return 0;
  v128.store(CHECK, after, AFTER);
  for (let lost = lostIn(CHECK, after); lost; lost &= lost - 1) {
    narrow(load<u8>(CHECK + ctz(lost), FREE), load<u16>(CHECK + (ctz(lost) << 1), AFTER));
  }
  for (let needed = neededIn(after); needed; needed &= needed - 1) {
    if (!strikeSeen(ctz(needed), seeingHolders(CHECK, after, needed))) return 0;
  }
  return 1;
}

/** Lines up cells that are to make a sum. Gives `READY` if they need fitting, or else what `checkLanes` does. */
export function prepareCheck(check: usize, cells: usize, length: i32, sum: i32): i32 {
  const all = gather(cells, length);
  const singles = ifSingle(all);
  const free = i16x8.bitmask(i16x8.ne(all, singles));
  const count = popcnt(free);
  sum -= totalOf(unionOf(singles));
  if (count === 0) return <i32>(sum === 0);
  if (<u32>sum > 45) return 0;
  if (count > MOST_FREE) return TOO_MANY;
  lineUp(check, cells, all, free);
  store<usize>(check, combinationsOf(count, sum), LIST);
  return READY;
}

/** 1 if the cells can make the sum, 0 if not, or `TOO_MANY`. */
export function checkLanes(cells: usize, length: i32, sum: i32): i32 {
  const outcome = prepareCheck(CHECK, cells, length, sum);
  if (outcome !== READY) return outcome;
  const list = load<usize>(CHECK, LIST);
  const after = fit(CHECK, v128.load(list));
  return conclude(load<u16>(list, 16) ? v128.or(after, fit(CHECK, v128.load(list, 16))) : after);
}

/** The same for two or more cells that are to hold consecutive digits. */
export function checkRunOnLanes(cells: usize, length: i32): i32 {
  const all = gather(cells, length);
  const singles = ifSingle(all);
  const taken = unionOf(singles);
  const free = i16x8.bitmask(i16x8.ne(all, singles));
  const count = popcnt(free);
  const first = (1 << length) - 1;
  if (count === 0) return <i32>(taken >> ctz(taken) === first);
  if (count > MOST_FREE) return TOO_MANY;

  const runs = i16x8.mul(i16x8.splat(<i16>first), i16x8(1, 2, 4, 8, 16, 32, 64, 128));
  const settled = i16x8.splat(<i16>taken);
  const isRun = v128.and(isZero(v128.andnot(settled, runs)), i16x8.lt_u(runs, i16x8.splat(512)));
  const rests = v128.and(v128.xor(runs, settled), isRun);
  lineUp(CHECK, cells, all, free);
  return conclude(fit(CHECK, rests));
}
