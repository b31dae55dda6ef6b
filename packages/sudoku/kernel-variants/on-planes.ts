// A 9 × 9 with clues keeps its position twice: on planes, where units are reasoned with quickest, and as
// each cell's candidates, which the clues read. This passes what either has lost to the other. It needs SIMD.
import { blameCell, blameDigit } from "./weights";
import { spend } from "./effort";
import { cellsOfUnit, peersOf, UNIT_PEERS } from "./grid";
import { copy, SET_BYTES } from "./memory";
import {
  addPeer,
  alone,
  emptyPosition,
  layOutPlanes,
  live,
  PLACED,
  planeOf,
  remove,
} from "./planes";
import { CANDIDATES, candidatesOf, changesIn, OPEN } from "./state";
import { failedCell, failedDigit, failedUnit, FAILED, placeSingles, point } from "./sweep";
import { isZero, zeroLanes } from "./vectors";

export let onPlanes = false;

/** Each cell's candidates as the planes have them. */
const ON_PLANES = memory.data(192, 32);
const TURNED = memory.data(192, 32);

export function leavePlanes(): void {
  onPlanes = false;
}

export function enterPlanes(): void {
  onPlanes = true;
  layOutPlanes<u32>();
  emptyPosition<u32>();
  for (let cell = 0; cell < 81; cell++) {
    store<u16>(ON_PLANES + (cell << 1), 511);
    for (let word = 0; word < 16; word += 8) {
      let added =
        load<u64>(peersOf(cell) + word) & ~load<u64>(UNIT_PEERS + cell * SET_BYTES + word);
      for (; added; added &= added - 1) addPeer<u32>(cell, (word << 3) + <i32>ctz(added));
    }
  }
}

/** After a return to a position that had been swept. */
export function resumePlanes(): void {
  copy(CANDIDATES, ON_PLANES, 162);
}

/** Takes from the planes what the clues have struck. Whether there was any. */
function passLosses(): bool {
  let all: u64 = 0;
  for (let first = 0; first < 81; first += 64) {
    let changes = changesIn(ON_PLANES, first);
    all |= changes;
    // One flat loop serves all cells, as it mispredicts least.
    while (changes) {
      const cell = first + <i32>ctz(changes);
      const known = <i32>load<u16>(ON_PLANES + (cell << 1));
      const lost = known & ~candidatesOf(cell);
      store<u16>(ON_PLANES + (cell << 1), known ^ (lost & -lost));
      remove<u32>(planeOf<u32>(ctz(lost)), alone<u32>(cell));
      changes &= changes - <u64>((lost & (lost - 1)) === 0);
    }
  }
  return all !== 0;
}

/** The bits in which the higher part of each field of `first` differs from the lower part of `second`'s. */
function swapOf(first: v128, second: v128, shift: i32, mask: i16): v128 {
  return v128.and(v128.xor(i16x8.shr_u(first, shift), second), i16x8.splat(mask));
}

function storeRow(to: usize, row: i32, eight: v128, nines: v128): void {
  const ninth = v128.and(i16x8.shl(nines, 8 - row), i16x8.splat(256));
  v128.store(to + row * 18, v128.or(v128.and(eight, i16x8.splat(255)), ninth));
}

/** Turns eight columns of the planes into their cells' candidates, by transposing 8 × 8 bits in each lane. */
function turnColumns(first: i32): void {
  const at = (9 + first) << 1;
  let a = live(planeOf<u32>(0), at);
  let b = live(planeOf<u32>(1), at);
  let c = live(planeOf<u32>(2), at);
  let d = live(planeOf<u32>(3), at);
  let e = live(planeOf<u32>(4), at);
  let f = live(planeOf<u32>(5), at);
  let g = live(planeOf<u32>(6), at);
  let h = live(planeOf<u32>(7), at);
  let swap: v128;
  swap = swapOf(a, e, 4, 0x0f0f);
  a = v128.xor(a, i16x8.shl(swap, 4));
  e = v128.xor(e, swap);
  swap = swapOf(b, f, 4, 0x0f0f);
  b = v128.xor(b, i16x8.shl(swap, 4));
  f = v128.xor(f, swap);
  swap = swapOf(c, g, 4, 0x0f0f);
  c = v128.xor(c, i16x8.shl(swap, 4));
  g = v128.xor(g, swap);
  swap = swapOf(d, h, 4, 0x0f0f);
  d = v128.xor(d, i16x8.shl(swap, 4));
  h = v128.xor(h, swap);
  swap = swapOf(a, c, 2, 0x3333);
  a = v128.xor(a, i16x8.shl(swap, 2));
  c = v128.xor(c, swap);
  swap = swapOf(b, d, 2, 0x3333);
  b = v128.xor(b, i16x8.shl(swap, 2));
  d = v128.xor(d, swap);
  swap = swapOf(e, g, 2, 0x3333);
  e = v128.xor(e, i16x8.shl(swap, 2));
  g = v128.xor(g, swap);
  swap = swapOf(f, h, 2, 0x3333);
  f = v128.xor(f, i16x8.shl(swap, 2));
  h = v128.xor(h, swap);
  swap = swapOf(a, b, 1, 0x5555);
  a = v128.xor(a, i16x8.shl(swap, 1));
  b = v128.xor(b, swap);
  swap = swapOf(c, d, 1, 0x5555);
  c = v128.xor(c, i16x8.shl(swap, 1));
  d = v128.xor(d, swap);
  swap = swapOf(e, f, 1, 0x5555);
  e = v128.xor(e, i16x8.shl(swap, 1));
  f = v128.xor(f, swap);
  swap = swapOf(g, h, 1, 0x5555);
  g = v128.xor(g, i16x8.shl(swap, 1));
  h = v128.xor(h, swap);
  const nines = live(planeOf<u32>(8), at);
  const to = TURNED + (first << 1);
  storeRow(to, 0, a, nines);
  storeRow(to, 1, b, nines);
  storeRow(to, 2, c, nines);
  storeRow(to, 3, d, nines);
  storeRow(to, 4, e, nines);
  storeRow(to, 5, f, nines);
  storeRow(to, 6, g, nines);
  storeRow(to, 7, h, nines);
  storeRow(to, 8, i16x8.shr_u(a, 8), nines);
}

/** Gives eight cells their candidates from the planes, or the digit that was put there. */
function takeCells(cell: i32): v128 {
  const turned = v128.load(TURNED + (cell << 1));
  const placed = v128.load8x8_u(PLACED + cell);
  const places = i16x8.add(i16x8.mul(placed, i16x8.splat(0x101)), i16x8.splat(-0x800));
  const bits = i8x16.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), places);
  const digits = v128.or(turned, v128.and(isZero(turned), bits));
  v128.store(CANDIDATES + (cell << 1), digits);
  v128.store(ON_PLANES + (cell << 1), digits);
  return turned;
}

function takeCandidates(): void {
  turnColumns(1);
  turnColumns(0);
  for (let cell = 0; cell < 96; cell += 16)
    store<u16>(OPEN + (cell >> 3), ~zeroLanes(takeCells(cell), takeCells(cell + 8)));
}

/**
 * Tells the planes what the clues have struck, and the clues what follows. Pointing costs most, and waits until
 * the clues have no more to say. 1 if anything has changed, 0 if not, and -1 at a contradiction.
 */
export function sweepPlanes(): i32 {
  spend(2);
  const hasLost = passLosses();
  const hasPointed = !hasLost && point<u32>();
  if (!hasLost && !hasPointed) return 0;
  const placed = placeSingles<u32>();
  if (placed === FAILED) {
    if (failedCell >= 0) blameCell(failedCell);
    else blameDigit(cellsOfUnit(failedUnit), failedDigit);
    return -1;
  }
  if (placed || hasPointed) takeCandidates();
  return 1;
}
