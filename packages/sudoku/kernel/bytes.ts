import { ALL_DIGITS, FIELD_BITS } from "./fields";
import { laneAt, set } from "./grid";

/** For each byte, the candidates of a cell that holds it; 0 if it stands for no cell. */
export const CHARACTERS = memory.data(256 * 2, 2);
/** The same, where a cell may also be its value from 0 to 9. */
export const CHARACTERS_OR_VALUES = memory.data(256 * 2, 2);

store<u16>(CHARACTERS + 0x2e * 2, ALL_DIGITS);
store<u16>(CHARACTERS_OR_VALUES + 0x2e * 2, ALL_DIGITS);
for (let value = 0; value <= 9; value++) {
  const candidates = value ? 1 << (value - 1) : ALL_DIGITS;
  store<u16>(CHARACTERS + (0x30 + value) * 2, candidates);
  store<u16>(CHARACTERS_OR_VALUES + (0x30 + value) * 2, candidates);
  store<u16>(CHARACTERS_OR_VALUES + value * 2, candidates);
}

function candidatesAt(cell: usize, table: usize): u32 {
  return load<u16>(table + ((<usize>load<u8>(cell)) << 1));
}

/** A cell and the cells three and six to its right, which share a lane. */
function readLane(cell: usize, table: usize): u32 {
  return (
    candidatesAt(cell, table) |
    (candidatesAt(cell + 3, table) << FIELD_BITS) |
    (candidatesAt(cell + 6, table) << (2 * FIELD_BITS))
  );
}

function readPlace(cell: usize, table: usize): v128 {
  return i32x4(readLane(cell, table), readLane(cell + 27, table), readLane(cell + 54, table), 0);
}

export function readGrid(puzzle: usize, table: usize, grid: usize): void {
  for (let row: usize = 0; row < 3; row++) {
    set(grid, row * 3, readPlace(puzzle + row * 9, table));
    set(grid, row * 3 + 1, readPlace(puzzle + row * 9 + 1, table));
    set(grid, row * 3 + 2, readPlace(puzzle + row * 9 + 2, table));
  }
}

/** A solved cell has one bit, so its trailing zeros tell its digit. */
function writeLane(lane: u32, cell: usize): void {
  store<u8>(cell, 0x31 + ctz(lane));
  store<u8>(cell + 3, 0x31 + ctz(lane >> FIELD_BITS));
  store<u8>(cell + 6, 0x31 + ctz(lane >> (2 * FIELD_BITS)));
}

/** Writes a solved grid as 81 digits. */
export function writeGrid(grid: usize, solution: usize): void {
  for (let band: usize = 0; band < 3; band++) {
    for (let row: usize = 0; row < 3; row++) {
      const first = solution + band * 27 + row * 9;
      writeLane(laneAt(grid, row * 3, band), first);
      writeLane(laneAt(grid, row * 3 + 1, band), first + 1);
      writeLane(laneAt(grid, row * 3 + 2, band), first + 2);
    }
  }
}
