// Makes a guess: one grid becomes two.
import { ALL_DIGITS, FIELD_BITS } from "./fields";
import { get, GRID_BYTES, laneAt, set } from "./grid";

function inRow(grid: usize, first: usize, band: usize, digit: u32): u32 {
  return (
    (laneAt(grid, first, band) & digit) +
    (laneAt(grid, first + 1, band) & digit) +
    (laneAt(grid, first + 2, band) & digit)
  );
}

/** In how many cells of its box a digit, as a bit of its lane, may stand. */
function placesOf(grid: usize, band: usize, digit: u32): u32 {
  return (
    (inRow(grid, 0, band, digit) + inRow(grid, 3, band, digit) + inRow(grid, 6, band, digit)) >>
    ctz(digit)
  );
}

function fork(grid: usize, place: usize, taken: v128, left: v128): void {
  const cells = get(grid, place);
  set(grid + GRID_BYTES, place, v128.andnot(cells, taken));
  set(grid, place, v128.andnot(cells, left));
}

/** Puts a copy above a grid. The copy takes one digit of the chosen cell, and the grid keeps the rest. */
// prettier-ignore
export function split(grid: usize, choice: i32): void {
  const guess = grid + GRID_BYTES;
  const place = choice >> 4, band = choice & 3;
  const digits = laneAt(grid, place, band) & (ALL_DIGITS << (((choice >> 2) & 3) * FIELD_BITS));
  const lowest = digits & -digits, next = (digits ^ lowest) & -(digits ^ lowest);
  // The digit with more places strikes more, so a solution is fewer guesses away.
  const digit = select<u32>(next, lowest, placesOf(grid, band, next) > placesOf(grid, band, lowest));
  const rest = digits ^ digit;

  // Whole vectors are written, since reading one just after writing a lane of it stalls the CPU.
  const lane = i32x4.eq(i32x4.splat(band), i32x4(0, 1, 2, 3));
  const taken = v128.and(lane, i32x4.splat(digit));
  const others = v128.and(lane, i32x4.splat(rest));
  // Each grid's new single is struck from its box at once.
  const left = v128.and(lane, i32x4.splat(select<u32>(0, rest, rest & (rest - 1))));
  const cells = get(grid, place);
  fork(grid, 0, taken, left); fork(grid, 1, taken, left); fork(grid, 2, taken, left);
  fork(grid, 3, taken, left); fork(grid, 4, taken, left); fork(grid, 5, taken, left);
  fork(grid, 6, taken, left); fork(grid, 7, taken, left); fork(grid, 8, taken, left);
  set(guess, place, v128.xor(cells, others));
  set(grid, place, v128.xor(cells, taken));
}
