// Equations over cells that need not all differ, such as r1c1 + r1c2 + r5c9 − r4c4 = 12.
//
// A cell that is subtracted counts as 10 − its digit, so that every term is added. The terms come
// in groups that see each other, since three different digits make at least 6, and not 3.
import { checkGroup } from "./cages";
import { mirrorOf, totalOf } from "./combinations";
import { areSeeing, cellCount } from "./grid";
import { addBits, copy } from "./memory";
import { candidatesOf, restrict, SUMS, watchersOf } from "./state";

export const MOST_SUMS = 256;
export const MOST_TERMS = 16;
/** Each has its cells, a byte of notes for each, their number, their total, and a tally of its checks. */
const RECORDS = memory.data((MOST_SUMS + 2) * 48, 16);
/** The notes on a term. Below these bits is the place of its group's last term. */
export const SUBTRACTED = 128;
export const STARTS_GROUP = 64;
export let sumCount = 0;

export function cellsOfSum(sum: i32): usize {
  return RECORDS + sum * 48;
}

export function lengthOfSum(sum: i32): i32 {
  return load<i32>(cellsOfSum(sum), 32);
}

export function totalOfSum(sum: i32): i32 {
  return load<i32>(cellsOfSum(sum), 36);
}

export function forgetSums(): void {
  sumCount = 0;
}

/** Counts a check, and what it was worth. */
export function creditSum(sum: i32, worth: i32): void {
  const tally = cellsOfSum(sum) + 40;
  store<u64>(tally, load<u64>(tally) + (((<u64>worth) << 32) | 1));
}

/** A sum is idle if, over at least so many checks, each was worth less than this. */
const LEAST_CHECKS = 60;
const LEAST_WORTH: f32 = 0.3;

/** Forgets the sums from `first` on whose checks have seldom told anything. They must follow from the others. */
export function dropIdleSums(first: i32): void {
  const count = sumCount;
  for (let cell = 0; cell < cellCount; cell++) store<u64>(watchersOf(cell) + SUMS, 0);
  sumCount = 0;
  for (let sum = 0; sum < count; sum++) {
    const record = cellsOfSum(sum);
    const checks = load<i32>(record, 40);
    if (
      sum >= first &&
      checks >= LEAST_CHECKS &&
      <f32>load<i32>(record, 44) < LEAST_WORTH * <f32>checks
    )
      continue;
    copy(record, cellsOfSum(sumCount), 32);
    addSum(load<i32>(record, 32), load<i32>(record, 36));
  }
}

/** Checks the sum that would be added next, without adding it. */
export function trySum(length: i32, total: i32): bool {
  store<i32>(cellsOfSum(sumCount), length, 32);
  store<i32>(cellsOfSum(sumCount), total, 36);
  return checkSum(sumCount);
}

/** Its cells and their notes are already at `cellsOfSum(sumCount)`. */
export function addSum(length: i32, total: i32): void {
  const cells = cellsOfSum(sumCount);
  store<i32>(cells, length, 32);
  store<i32>(cells, total, 36);
  store<u64>(cells, 0, 40);
  for (let i = 0; i < length; i++) {
    addBits(watchersOf(load<u8>(cells + i)) + SUMS, (<u64>1) << sumCount);
  }
  sumCount++;
}

/** One word has two halves here: the low one reasons upward from the least terms, and the high one, mirrored, from the greatest. */
const HALVES = 0x10001;
/** For each set of candidates, added and then subtracted: the terms from its least on, in both halves. */
const ONWARD = memory.data(1024 * 4, 4);
for (let digits = 1; digits < 512; digits++) {
  const fromLeast = -(1 << ctz(digits)) & 0xffff;
  const fromGreatest = -(1 << (clz(digits) - 23)) & 0xffff;
  store<i32>(ONWARD + (digits << 2), fromLeast | (fromGreatest << 16));
  store<i32>(ONWARD + (digits << 2), fromGreatest | (fromLeast << 16), 2048);
}

function lowestOfHalves(bits: i32): i32 {
  return bits & ~(bits - HALVES);
}

/** The number of each half's lowest bit. */
function placesOfHalves(bits: i32): i32 {
  return ctz(bits) | (ctz(bits >>> 16) << 16);
}

/** For each term: its own least; and for its group so far, the terms that make the least total, and how far they were pushed up. */
const STEPS = memory.data(MOST_TERMS * 16, 16);

function mirroredIf(digits: i32, notes: i32): i32 {
  return select<i32>(mirrorOf(digits), digits, notes & SUBTRACTED);
}

/** The terms that a cell can take if its group may rise by `slack`. The others can close up behind it, but only as far as they were pushed. */
function withinReach(least: i32, taken: i32, pushed: i32, slack: i32): i32 {
  const beyond = min((taken + least) & ~taken, least << min(pushed + 1, 10));
  return ((beyond << min(slack, 9)) - 1) & 511;
}

function keepWithinReach(record: usize, length: i32, above: i32, below: i32): bool {
  for (let i = 0; i < length; i++) {
    const notes = <i32>load<u8>(record + i, 16);
    const own = STEPS + (i << 4);
    const group = STEPS + ((notes & 15) << 4);
    const rising = withinReach(load<u16>(own), load<u16>(group, 4), load<u16>(group, 8), above);
    const falling = withinReach(
      load<u16>(own, 2),
      load<u16>(group, 6),
      load<u16>(group, 10),
      below,
    );
    if (!restrict(load<u8>(record + i), mirroredIf(rising & mirrorOf(falling), notes)))
      return false;
  }
  return true;
}

/** The group that ends at `last` is the only one whose total is open, and is to rise by `above`. */
function checkLastGroup(record: usize, last: i32, above: i32): bool {
  let first = last;
  while (!(load<u8>(record + first, 16) & STARTS_GROUP)) first--;
  const length = last + 1 - first;
  const total = totalOf(load<u16>(STEPS + (last << 4), 4)) + above;
  const isSubtracted = load<u8>(record + last, 16) & SUBTRACTED;
  return checkGroup(record + first, length, isSubtracted ? 10 * length - total : total);
}

/** The terms that make a total with one of these. */
function partnersOf(terms: i32, total: i32): i32 {
  return <u32>(total - 2) > 16 ? 0 : ((mirrorOf(terms) << total) >> 10) & 511;
}

function termsAt(place: usize): i32 {
  return mirroredIf(candidatesOf(load<u8>(place)), load<u8>(place, 16));
}

function keepTerms(place: usize, terms: i32): bool {
  return restrict(load<u8>(place), mirroredIf(terms, load<u8>(place, 16)));
}

/** The terms at one place that stand for the same digits as these at another, if the two see each other. */
function clashesOf(place: usize, other: usize, terms: i32): i32 {
  const same = mirroredIf(terms, load<u8>(place, 16) ^ load<u8>(other, 16));
  return select<i32>(same, 0, areSeeing(load<u8>(place), load<u8>(other)));
}

/** Tries every way for the last two or three `free` terms to make a total, which ranges would not tell apart. */
function checkLastTerms(record: usize, free: i32, total: i32): bool {
  const first = record + ctz(free);
  const second = record + ctz(free & (free - 1));
  const third = record + 31 - clz(free);
  const hasThird = third !== second;
  // 1 if the first two must differ as terms, 256 if they must not make 10, and 0 if they may be anything.
  const clash = clashesOf(first, second, 1);
  let firsts = 0;
  let seconds = 0;
  let thirds = 0;
  // With two terms, the third is 0.
  for (let rest = hasThird ? termsAt(third) << 1 : 1; rest; rest &= rest - 1) {
    const left = total - ctz(rest);
    const term = (rest & -rest) >> 1;
    let fitting = termsAt(first) & ~clashesOf(first, third, term);
    fitting &= partnersOf(termsAt(second) & ~clashesOf(second, third, term), left);
    if (clash === 256 && left === 10) continue;
    if (clash === 1) fitting &= ~((((left & 1) ^ 1) << (left >> 1)) >> 1);
    firsts |= fitting;
    seconds |= partnersOf(fitting, left);
    thirds |= select<i32>(term, 0, fitting);
  }
  return (
    keepTerms(first, firsts) &&
    keepTerms(second, seconds) &&
    (!hasThird || keepTerms(third, thirds))
  );
}

/** How far the total of the sum that was checked last is from the least or the greatest that it could be. */
export let slack = 0;

export function checkSum(sum: i32): bool {
  const record = cellsOfSum(sum);
  const length = lengthOfSum(sum);
  let taken = 0;
  let pushed = 0;
  let allTaken = 0;
  let least = 0;
  let groupLeast = 0;
  let settled = 0;
  let free = 0;
  let openGroups = 0;
  for (let i = 0; i < length; i++) {
    const notes = <i32>load<u8>(record + i, 16);
    const digits = candidatesOf(load<u8>(record + i));
    const onward = load<i32>(ONWARD + ((notes & SUBTRACTED) << 4) + (digits << 2));
    const goesOn = ((notes >> 6) & 1) - 1;
    taken &= goesOn;
    const next = lowestOfHalves(onward & ~taken);
    taken |= next;
    allTaken |= next;
    const own = placesOfHalves(onward);
    const place = placesOfHalves(next);
    pushed = (pushed & goesOn) + place - own;
    least += place;
    groupLeast = (groupLeast & goesOn) + place - (8 << 16);
    store<i32>(STEPS + (i << 4), lowestOfHalves(onward));
    store<i32>(STEPS + (i << 4), taken, 4);
    store<i32>(STEPS + (i << 4), pushed, 8);
    const isFree = <i32>((digits & (digits - 1)) !== 0);
    free |= isFree << i;
    settled += ((own & 15) + 1) & (isFree - 1);
    const isOpen = <i32>((groupLeast & 0xffff) + (groupLeast >> 16) !== 0);
    openGroups |= (isOpen & (<i32>((notes & 15) === i))) << i;
  }
  const total = totalOfSum(sum);
  const above = total - length - (least & 0xffff);
  const below = 9 * length - (least >> 16) - total;
  slack = min(above, below);
  if (slack < 0 || allTaken & ~(511 * HALVES)) return false;
  if (!openGroups) return true;
  if (!(openGroups & (openGroups - 1))) return checkLastGroup(record, ctz(openGroups), above);
  if (popcnt(free) <= 3) return checkLastTerms(record, free, total - settled);
  return (above >= 8 && below >= 8) || keepWithinReach(record, length, above, below);
}
