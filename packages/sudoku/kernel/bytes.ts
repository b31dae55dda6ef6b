import { ALL_DIGITS, FIELD_BITS } from "./fields";
import { laneAt, set } from "./grid";

/** For each byte, the candidates of a cell that holds it; 0 if it stands for no cell. */
const CANDIDATES = memory.data(256 * 2, 2);

// A cell is a value from 0 to 9, the character for that digit, or ".".
for (let value = 0; value <= 9; value++) {
  const candidates = value ? 1 << (value - 1) : ALL_DIGITS;
  store<u16>(CANDIDATES + value * 2, candidates);
  store<u16>(CANDIDATES + (0x30 + value) * 2, candidates);
}
store<u16>(CANDIDATES + 0x2e * 2, ALL_DIGITS);

function candidatesAt(cell: usize): u32 {
  return load<u16>(CANDIDATES + ((<usize>load<u8>(cell)) << 1));
}

/** A cell and the cells three and six to its right, which share a lane. */
function readLane(cell: usize): u32 {
  return (
    candidatesAt(cell) |
    (candidatesAt(cell + 3) << FIELD_BITS) |
    (candidatesAt(cell + 6) << (2 * FIELD_BITS))
  );
}

function readPlace(cell: usize): v128 {
  return i32x4(readLane(cell), readLane(cell + 27), readLane(cell + 54), 0);
}

export function readGrid(puzzle: usize, grid: usize): void {
  for (let row: usize = 0; row < 3; row++) {
    set(grid, row * 3, readPlace(puzzle + row * 9));
    set(grid, row * 3 + 1, readPlace(puzzle + row * 9 + 1));
    set(grid, row * 3 + 2, readPlace(puzzle + row * 9 + 2));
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
