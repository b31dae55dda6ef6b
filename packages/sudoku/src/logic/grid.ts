import { CELLS } from "../board/geometry.ts";
import { ALL_DIGITS, lowest, sizeOf } from "./bits.ts";
import type { CellSet } from "./cell-set.ts";
import { cellAt, placeOf, ROW, unitOf } from "./units.ts";

/** A mark is one digit in one cell, as one number. */
export const markOf = (cell: number, digit: number): number => (cell << 4) | digit;
export const cellOf = (mark: number): number => mark >> 4;
export const digitOf = (mark: number): number => mark & 15;

/** A position with its candidates, indexed both by cell and by unit. */
export class Grid {
  readonly values = new Uint8Array(CELLS);
  /** Each cell's candidates; none for a filled cell. */
  readonly digits = new Uint16Array(CELLS);
  /** At `unit * 16 + digit`, the places that the digit can take in the unit. */
  readonly places = new Uint16Array(27 * 16);
  /** How many of each unit's cells are empty. */
  readonly gaps = new Uint8Array(27);
  blanks = 0;

  /** From 81 values without a conflict. */
  static of(values: ArrayLike<number>): Grid {
    const grid = new Grid();
    const used = new Array<number>(27).fill(0);
    grid.values.set(values);
    for (let cell = 0; cell < CELLS; cell++) {
      for (let side = 0; side < 3; side++) used[unitOf(cell, side)]! |= 1 << values[cell]!;
    }
    for (let cell = 0; cell < CELLS; cell++) {
      if (values[cell] !== 0) continue;
      const taken = used[unitOf(cell, 0)]! | used[unitOf(cell, 1)]! | used[unitOf(cell, 2)]!;
      grid.blanks++;
      grid.digits[cell] = ALL_DIGITS & ~taken;
      for (let side = 0; side < 3; side++) {
        const unit = unitOf(cell, side);
        grid.gaps[unit]!++;
        for (let rest = grid.digits[cell]!; rest !== 0; rest &= rest - 1) {
          grid.places[unit * 16 + lowest(rest)]! |= placeOf(cell, side);
        }
      }
    }
    return grid;
  }

  copyFrom(other: Grid): void {
    this.values.set(other.values);
    this.digits.set(other.digits);
    this.places.set(other.places);
    this.gaps.set(other.gaps);
    this.blanks = other.blanks;
  }

  has(cell: number, digit: number): boolean {
    return (this.digits[cell]! & (1 << digit)) !== 0;
  }

  count(cell: number): number {
    return sizeOf(this.digits[cell]!);
  }

  placesOf(unit: number, digit: number): number {
    return this.places[unit * 16 + digit]!;
  }

  /** Every cell in which the digit is a candidate. */
  cellsWith(digit: number): CellSet {
    const band = (row: number) =>
      this.placesOf(row, digit) |
      (this.placesOf(row + 1, digit) << 9) |
      (this.placesOf(row + 2, digit) << 18);
    return [band(ROW), band(ROW + 3), band(ROW + 6)];
  }

  /** The candidates that the cells have among a set of digits. */
  marks(cells: readonly number[], digits: number): number[] {
    const marks = [];
    for (const cell of cells) {
      for (let rest = this.digits[cell]! & digits; rest !== 0; rest &= rest - 1) {
        marks.push(markOf(cell, lowest(rest)));
      }
    }
    return marks;
  }

  strike(cell: number, digit: number): void {
    this.digits[cell]! &= ~(1 << digit);
    for (let side = 0; side < 3; side++) {
      this.places[unitOf(cell, side) * 16 + digit]! &= ~placeOf(cell, side);
    }
  }

  place(cell: number, digit: number): void {
    while (this.digits[cell] !== 0) this.strike(cell, lowest(this.digits[cell]!));
    for (let side = 0; side < 3; side++) {
      const unit = unitOf(cell, side);
      this.gaps[unit]!--;
      for (let rest = this.placesOf(unit, digit); rest !== 0; rest &= rest - 1) {
        this.strike(cellAt(unit, lowest(rest)), digit);
      }
    }
    this.values[cell] = digit;
    this.blanks--;
  }
}
