// A position as one plane for each digit, for puzzles that have units and nothing else. It needs SIMD.
//
// A plane has a 16-bit lane for each unit, the rows first, with a bit for each of the unit's cells.
// So r1c3 is bit 2 of row 1, bit 0 of column 3 and bit 2 of box 1. Placing a digit is one AND on its
// plane, and a lane that is down to one bit is a hidden single, whatever shape its unit has.
//
// `Units` has a bit for each lane: u32 up to 9 × 9, and u64 for a 16 × 16's 48. Each gets its own code.
import { allDigits, cellCount, cellsOfUnit, size, unitCount, unitsOf } from "./grid";

export const MOST_LANES = 48;
const PLANE_BYTES = 2 * MOST_LANES;

/** For each cell, the cell alone, and the cell with all that it sees. For each unit, its cells. */
const ALONE = memory.data(256 * PLANE_BYTES, 32);
const REACH = memory.data(256 * PLANE_BYTES, 32);
const WHOLE = memory.data(MOST_LANES * PLANE_BYTES, 32);

function bytes<Units>(): i32 {
  return sizeof<Units>() === 4 ? 64 : 96;
}

export function alone<Units>(cell: i32): usize {
  return ALONE + cell * bytes<Units>();
}

export function reach<Units>(cell: i32): usize {
  return REACH + cell * bytes<Units>();
}

export function whole<Units>(unit: i32): usize {
  return WHOLE + unit * bytes<Units>();
}

function addPart(to: usize, from: usize): void {
  v128.store(to, v128.or(v128.load(to), v128.load(from)));
  v128.store(to, v128.or(v128.load(to, 16), v128.load(from, 16)), 16);
}

function add<Units>(to: usize, from: usize): void {
  addPart(to, from);
  addPart(to + 32, from + 32);
  if (sizeof<Units>() === 8) addPart(to + 64, from + 64);
}

function removePart(to: usize, from: usize): void {
  v128.store(to, v128.andnot(v128.load(to), v128.load(from)));
  v128.store(to, v128.andnot(v128.load(to, 16), v128.load(from, 16)), 16);
}

export function remove<Units>(to: usize, from: usize): void {
  removePart(to, from);
  removePart(to + 32, from + 32);
  if (sizeof<Units>() === 8) removePart(to + 64, from + 64);
}

/** Killers need no planes, so they are laid out on first use. */
let isLaidOut = false;

export function forgetPlanes(): void {
  isLaidOut = false;
}

export function layOutPlanes<Units>(): void {
  if (isLaidOut) return;
  isLaidOut = true;
  memory.fill(ALONE, 0, cellCount * bytes<Units>());
  memory.fill(REACH, 0, cellCount * bytes<Units>());
  memory.fill(WHOLE, 0, unitCount * bytes<Units>());
  for (let unit = 0; unit < unitCount; unit++) {
    for (let i = 0; i < size; i++) {
      store<u16>(alone<Units>(load<u8>(cellsOfUnit(unit) + i)) + (unit << 1), <u16>((<i32>1) << i));
    }
  }
  for (let unit = 0; unit < unitCount; unit++) {
    const cells = cellsOfUnit(unit);
    for (let i = 0; i < size; i++)
      add<Units>(whole<Units>(unit), alone<Units>(load<u8>(cells + i)));
    for (let i = 0; i < size; i++)
      add<Units>(reach<Units>(load<u8>(cells + i)), whole<Units>(unit));
  }
}

/** The next puzzle must not inherit it. */
export function addPeer<Units>(cell: i32, peer: i32): void {
  isLaidOut = false;
  add<Units>(reach<Units>(cell), alone<Units>(peer));
}

/** The plane of the empty cells, and then a record for each digit. */
export const POSITION = memory.data(PLANE_BYTES + 16 * (2 * PLANE_BYTES + 16) + 64, 64);
export const EMPTY = POSITION;

/** A record is the digit's plane, that plane when it was last read, and the units that lack the digit. */
function recordBytes<Units>(): i32 {
  return 2 * bytes<Units>() + 16;
}

/** Rounded up to 64. */
export function positionBytes<Units>(): i32 {
  return (bytes<Units>() + size * recordBytes<Units>() + 63) & ~63;
}

export function copyPosition<Units>(from: usize, to: usize): void {
  for (let at = 0; at < positionBytes<Units>(); at += 64) {
    v128.store(to + at, v128.load(from + at));
    v128.store(to + at, v128.load(from + at, 16), 16);
    v128.store(to + at, v128.load(from + at, 32), 32);
    v128.store(to + at, v128.load(from + at, 48), 48);
  }
}

/** It may still have cells that are filled, so it is read together with `EMPTY`. */
export function planeOf<Units>(digit: i32): usize {
  return POSITION + bytes<Units>() + digit * recordBytes<Units>();
}

export function lastRead<Units>(plane: usize): usize {
  return plane + bytes<Units>();
}

export function lacking<Units>(plane: usize): u64 {
  return load<u64>(plane + 2 * bytes<Units>());
}

export function placesIn(plane: usize, unit: i32): i32 {
  return (<i32>load<u16>(plane + (unit << 1))) & (<i32>load<u16>(EMPTY + (unit << 1)));
}

/** Eight lanes of a plane, from a byte's offset. */
export function live(plane: usize, at: i32): v128 {
  return v128.and(v128.load(plane + at), v128.load(EMPTY + at));
}

/** The latest digit that was put in each cell, counted from 0. */
export const PLACED = memory.data(256, 16);

export function put<Units>(cell: i32, digit: i32): void {
  const plane = planeOf<Units>(digit);
  remove<Units>(plane, reach<Units>(cell));
  remove<Units>(EMPTY, alone<Units>(cell));
  store<u64>(plane + 2 * bytes<Units>(), lacking<Units>(plane) & ~unitsOf(cell));
  store<u8>(PLACED + cell, digit);
}

export function emptyPosition<Units>(): void {
  const digits = i16x8.splat(<i16>allDigits);
  for (let at = 0; at < positionBytes<Units>(); at += 16) v128.store(POSITION + at, digits);
  for (let unit = unitCount; unit < bytes<Units>() >> 1; unit++) store<u16>(EMPTY + (unit << 1), 0);
  for (let digit = 0; digit < size; digit++) {
    store<u64>(planeOf<Units>(digit) + 2 * bytes<Units>(), ((<u64>1) << unitCount) - 1);
  }
}

export function digitsAt<Units>(row: i32, column: i32): i32 {
  let digits = 0;
  for (let digit = 0; digit < size; digit++) {
    digits |= (((<i32>load<u16>(planeOf<Units>(digit) + (row << 1))) >> column) & 1) << digit;
  }
  return digits;
}
