// The grid's size and units, and who sees whom.
import { addBits, addCell, clear, SET_BYTES } from "./memory";

/** Written by the caller: a byte for each cell. */
export const GIVENS = memory.data(256, 8);
export const REGIONS = memory.data(256, 8);
/** Written by the caller: sixteen bytes for the cells of each further unit, such as a diagonal. */
export const FURTHER_UNITS = memory.data(256, 8);

export let size = 0;
export let cellCount = 0;
export let unitCount = 0;
/** Every digit, as a mask in which the digit 1 is the lowest bit. */
export let allDigits = 0;
/** How many bytes of a set of cells are in use. */
export let setBytes = 0;

const MOST_UNITS = 56;
/** Rows, columns, regions and further units: sixteen bytes for each one's cells. */
const UNIT_CELLS = memory.data(MOST_UNITS * 16, 16);
const UNIT_SETS = memory.data(MOST_UNITS * SET_BYTES, 32);
const FILLED = memory.data(MOST_UNITS, 8);
const UNITS_OF = memory.data(256 * 8, 8);
/** Each cell's peers by its units alone, which the next puzzle may share. */
export const UNIT_PEERS = memory.data(256 * SET_BYTES, 32);
/** The same with its cage and clues. */
export const PEERS = memory.data(256 * SET_BYTES, 32);

export function cellsOfUnit(unit: i32): usize {
  return UNIT_CELLS + (unit << 4);
}

export function setOfUnit(unit: i32): usize {
  return UNIT_SETS + unit * SET_BYTES;
}

/** A bit for each unit that holds the cell. */
export function unitsOf(cell: i32): u64 {
  return load<u64>(UNITS_OF + (cell << 3));
}

export function peersOf(cell: i32): usize {
  return PEERS + cell * SET_BYTES;
}

export function areSeeing(cell: i32, other: i32): bool {
  return ((load<u64>(peersOf(cell) + ((other >> 6) << 3)) >> other) & 1) !== 0;
}

function join(cell: i32, unit: i32): void {
  const place = load<u8>(FILLED + unit);
  store<u8>(FILLED + unit, place + 1);
  store<u8>(cellsOfUnit(unit) + place, cell);
  addCell(setOfUnit(unit), cell);
  addBits(UNITS_OF + (cell << 3), (<u64>1) << unit);
}

/** Lays out the units for `REGIONS` and `FURTHER_UNITS`. */
export function layOutUnits(side: i32, further: i32): void {
  size = side;
  cellCount = side * side;
  unitCount = 3 * side + further;
  allDigits = (1 << side) - 1;
  setBytes = side > 9 ? 32 : 16;
  clear(FILLED, MOST_UNITS);
  clear(UNIT_SETS, unitCount * SET_BYTES);
  clear(UNITS_OF, cellCount * 8);
  for (let row = 0, cell = 0; row < side; row++) {
    for (let column = 0; column < side; column++, cell++) {
      join(cell, row);
      join(cell, side + column);
      join(cell, 2 * side + load<u8>(REGIONS + cell));
    }
  }
  for (let unit = 0; unit < further; unit++) {
    for (let i = 0; i < side; i++) join(load<u8>(FURTHER_UNITS + (unit << 4) + i), 3 * side + unit);
  }
  for (let cell = 0; cell < cellCount; cell++) {
    for (let word = 0; word < setBytes; word += 8) {
      let seen: u64 = 0;
      for (let units = unitsOf(cell); units; units &= units - 1) {
        seen |= load<u64>(setOfUnit(<i32>ctz(units)) + word);
      }
      if (cell >> 6 === word >> 3) seen ^= (<u64>1) << cell;
      store<u64>(UNIT_PEERS + cell * SET_BYTES + word, seen);
    }
  }
}
