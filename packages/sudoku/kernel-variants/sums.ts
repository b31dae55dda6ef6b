// Equations over cells that need not all differ, such as r1c1 + r1c2 + r5c9 − r4c4 = 12.
//
// A cell that is subtracted counts as 10 − its digit, so that every term is added. The terms come
// in groups that see each other, since three different digits make at least 6, and not 3.
import { checkGroup } from "./cages";
import { mirrorOf, totalOf } from "./combinations";
import { addBits } from "./memory";
import { candidatesOf, restrict, SUMS, watchersOf } from "./state";

export const MOST_SUMS = 64;
const MOST_TERMS = 16;
/** Each has its cells, a byte for each group (its length, and 128 if subtracted), and three numbers. */
const RECORDS = memory.data((MOST_SUMS + 1) * 48, 16);
export const SUBTRACTED = 128;
export let sumCount = 0;

export function cellsOfSum(sum: i32): usize {
  return RECORDS + sum * 48;
}

export function lengthOfSum(sum: i32): i32 {
  return load<i32>(cellsOfSum(sum), 32);
}

export function forgetSums(): void {
  sumCount = 0;
}

/** Its cells and groups are already at `cellsOfSum(sumCount)`. */
export function addSum(length: i32, groups: i32, total: i32): void {
  const cells = cellsOfSum(sumCount);
  store<i32>(cells, length, 32);
  store<i32>(cells, groups, 36);
  store<i32>(cells, total, 40);
  for (let i = 0; i < length; i++) {
    addBits(watchersOf(load<u8>(cells + i)) + SUMS, (<u64>1) << sumCount);
  }
  sumCount++;
}

/** For each group, the digits that make its least total, and (mirrored) its greatest. */
const LEAST = memory.data(MOST_TERMS * 4, 4);
const MOST = memory.data(MOST_TERMS * 4, 4);

/** Adds the lowest digit that is not below a cell's lowest and is not yet taken. */
function withLowest(taken: i32, digits: i32): i32 {
  const free = ~taken & -(digits & -digits);
  return taken | (free & -free);
}

/** The digits that lie at most `slack` above one of these. */
function upFrom(digits: i32, slack: i32): i32 {
  return slack >= 8 ? 511 : spread(digits, slack);
}

function spread(digits: i32, slack: i32): i32 {
  let all = digits;
  for (let i = 0; i < slack; i++) all |= all << 1;
  return all & 511;
}

export function checkSum(sum: i32): bool {
  const record = cellsOfSum(sum);
  const groups = load<i32>(record, 36);
  const total = load<i32>(record, 40);
  let above = total;
  let below = -total;
  let freeGroups = 0;
  let cells = record;
  for (let group = 0; group < groups; group++) {
    const header = <i32>load<u8>(record + group, 16);
    const length = header & 15;
    let up = 0;
    let down = 0;
    for (let i = 0; i < length; i++) {
      const digits = candidatesOf(load<u8>(cells + i));
      up = withLowest(up, digits);
      down = withLowest(down, mirrorOf(digits));
    }
    if ((up | down) > 511) return false;
    const least = select<i32>(down, up, header & SUBTRACTED);
    const most = select<i32>(up, down, header & SUBTRACTED);
    store<i32>(LEAST + (group << 2), least);
    store<i32>(MOST + (group << 2), most);
    above -= totalOf(least);
    below += 10 * length - totalOf(most);
    freeGroups += <i32>(least !== mirrorOf(most));
    cells += length;
  }
  if ((above | below) < 0) return false;
  if (above >= 8 && below >= 8 && freeGroups > 1) return true;

  cells = record;
  for (let group = 0; group < groups; group++) {
    const header = <i32>load<u8>(record + group, 16);
    const length = header & 15;
    const least = load<i32>(LEAST + (group << 2));
    const most = load<i32>(MOST + (group << 2));
    cells += length;
    if (least === mirrorOf(most)) continue;
    if (freeGroups === 1) {
      const own = totalOf(least) + above;
      return checkGroup(cells - length, length, header & SUBTRACTED ? 10 * length - own : own, 0);
    }
    const rising = upFrom(
      select<i32>(most, least, header & SUBTRACTED),
      select<i32>(below, above, header & SUBTRACTED),
    );
    const falling = upFrom(
      select<i32>(least, most, header & SUBTRACTED),
      select<i32>(above, below, header & SUBTRACTED),
    );
    const allowed = rising & mirrorOf(falling);
    for (let i = 1; i <= length; i++) if (!restrict(load<u8>(cells - i), allowed)) return false;
  }
  return true;
}
