// Two groups of cells that hold the same digits. Where a row crosses a box, the rest of the row and
// the rest of the box are twins. So are the cells by which a jigsaw's regions overhang its first
// rows, and the cells of those rows that the regions leave out: the law of leftovers.
import { setBytes, setOfUnit, size, unitCount } from "./grid";
import { addBits, clear, SET_BYTES } from "./memory";
import { candidatesOf, restrict, TWINS, watchersOf } from "./state";

const MOST_TWINS = 256;
/** Each is sixteen bytes for one group's cells, sixteen for the other's, and their length. */
const RECORDS = memory.data(MOST_TWINS * 40, 8);
export let twinCount = 0;

export function cellsOfTwins(twins: i32): usize {
  return RECORDS + twins * 40;
}

export function lengthOfTwins(twins: i32): i32 {
  return load<i32>(cellsOfTwins(twins), 32);
}

export function forgetTwins(): void {
  twinCount = 0;
}

function countShared(a: usize, b: usize): i32 {
  let count: u64 = 0;
  for (let word = 0; word < setBytes; word += 8)
    count += popcnt(load<u64>(a + word) & load<u64>(b + word));
  return <i32>count;
}

function listOnlyIn(a: usize, b: usize, list: usize): void {
  for (let word = 0; word < setBytes; word += 8) {
    for (let rest = load<u64>(a + word) & ~load<u64>(b + word); rest; rest &= rest - 1) {
      const cell = (word << 3) + <i32>ctz(rest);
      store<u8>(list++, cell);
      addBits(watchersOf(cell) + TWINS, (<u64>1) << twinCount);
    }
  }
}

/** From two sets that each hold every digit equally often. */
function addTwins(a: usize, b: usize, longest: i32): void {
  const length = countShared(a, a) - countShared(a, b);
  if (length === 0 || length > longest || twinCount === MOST_TWINS) return;
  const record = cellsOfTwins(twinCount);
  listOnlyIn(a, b, record);
  listOnlyIn(b, a, record + 16);
  store<i32>(record, length, 32);
  twinCount++;
}

const LINES = memory.data(SET_BYTES, 8);
const COVER = memory.data(SET_BYTES, 8);

function addSet(to: usize, set: usize): void {
  for (let word = 0; word < setBytes; word += 8) addBits(to + word, load<u64>(set + word));
}

function addLeftovers(first: i32, lines: i32): void {
  clear(LINES, SET_BYTES);
  clear(COVER, SET_BYTES);
  for (let line = first; line < first + lines; line++) addSet(LINES, setOfUnit(line));
  let regions = 0;
  for (let unit = 2 * size; unit < 3 * size; unit++) {
    if (2 * countShared(LINES, setOfUnit(unit)) <= size) continue;
    addSet(COVER, setOfUnit(unit));
    regions++;
  }
  if (regions === lines) addTwins(LINES, COVER, size - 1);
}

export function deriveTwins(): void {
  for (let lines = 2; lines < size - 1; lines++) {
    addLeftovers(0, lines);
    addLeftovers(size, lines);
  }
  for (let region = 2 * size; region < 3 * size; region++) {
    for (let line = 0; line < unitCount; line++) {
      if (line < 2 * size || line >= 3 * size)
        addTwins(setOfUnit(region), setOfUnit(line), size - 3);
    }
  }
}

export function checkTwins(twins: i32): bool {
  const cells = cellsOfTwins(twins);
  const length = lengthOfTwins(twins);
  let first = 0;
  let second = 0;
  for (let i = 0; i < length; i++) {
    first |= candidatesOf(load<u8>(cells + i));
    second |= candidatesOf(load<u8>(cells + i, 16));
  }
  if (first === second) return true;
  for (let i = 0; i < length; i++) {
    if (!restrict(load<u8>(cells + i), second) || !restrict(load<u8>(cells + i, 16), first))
      return false;
  }
  return true;
}
