import { lowest, sizeOf } from "../geometry/bits.ts";
import { type CellSet, setOf, WORD } from "../geometry/cell-set.ts";
import { CLASSIC, type Shape } from "../geometry/shape.ts";

/** A mark is one digit, from 1 to 16, in one cell, as one number. */
export const markOf = (cell: number, digit: number): number => (cell << 4) + digit;
export const cellOf = (mark: number): number => (mark - 1) >> 4;
export const digitOf = (mark: number): number => ((mark - 1) & 15) + 1;

/** A position with its candidates, indexed both by cell and by unit. */
export class Grid {
  readonly shape: Shape;
  readonly values: Uint8Array;
  /** Each cell's candidates; none for a filled cell. */
  readonly digits: Uint32Array;
  /** At `unit * 16 + digit`, the places that the digit can take in the unit. */
  readonly places: Uint32Array;
  /** How many of each unit's cells are empty. */
  readonly gaps: Uint8Array;
  blanks = 0;

  constructor(shape = CLASSIC) {
    // One more, for the unit that the cells off a diagonal are in.
    const units = shape.units.length + 1;
    this.shape = shape;
    this.values = new Uint8Array(shape.cellCount);
    this.digits = new Uint32Array(shape.cellCount);
    this.places = new Uint32Array(units * 16 + 1);
    this.gaps = new Uint8Array(units);
  }

  /** From a value for each cell, without a conflict. A `grid` of that shape is written over. */
  static of(values: ArrayLike<number>, shape = CLASSIC, grid = new Grid(shape)): Grid {
    for (const table of [grid.digits, grid.places, grid.gaps]) table.fill(0);
    grid.blanks = 0;
    const { units, sides, mates } = shape;
    const used = new Array<number>(units.length + 1).fill(0);
    grid.values.set(values);
    for (let unit = 0; unit < units.length; unit++) {
      for (let place = 0; place < shape.size; place++) {
        used[unit]! |= 1 << grid.values[shape.cellAt(unit, place)]!;
      }
    }
    for (let cell = 0; cell < shape.cellCount; cell++) {
      if (grid.values[cell] !== 0) continue;
      let free = shape.allDigits;
      for (let side = 0; side < sides; side++) free &= ~used[shape.unitOf(cell, side)]!;
      for (const mate of mates[cell]!) free &= ~(1 << grid.values[mate]!);
      grid.blanks++;
      grid.digits[cell] = free;
      for (let side = 0; side < sides; side++) {
        const unit = shape.unitOf(cell, side);
        const place = shape.placeOf(cell, side);
        grid.gaps[unit]!++;
        for (let rest = free; rest !== 0; rest &= rest - 1) {
          grid.places[unit * 16 + lowest(rest)]! |= place;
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
  cellsWith(digit: number): number[] {
    const { size, cellCount } = this.shape;
    const set = setOf([], cellCount);
    for (let row = 0, word = 0, shift = 0; row < size; row++) {
      const places = this.placesOf(row, digit);
      set[word]! |= (places << shift) & ((1 << WORD) - 1);
      shift += size;
      if (shift < WORD) continue;
      shift -= WORD;
      word++;
      if (shift > 0) set[word] = places >> (size - shift);
    }
    return set;
  }

  /** The digit's candidates that see every one of the cells. */
  seeingAll(cells: readonly number[], digit: number): CellSet {
    const { peerSets } = this.shape;
    const set = this.cellsWith(digit);
    for (let i = 0; i < cells.length; i++) {
      const peers = peerSets[cells[i]!]!;
      for (let word = 0; word < set.length; word++) set[word]! &= peers[word]!;
    }
    return set;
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
    const { shape, places } = this;
    this.digits[cell]! &= ~(1 << digit);
    // Written out, as this is the innermost step of all solving. Only further units need the loop.
    places[shape.unitOf(cell, 0) * 16 + digit]! &= ~shape.placeOf(cell, 0);
    places[shape.unitOf(cell, 1) * 16 + digit]! &= ~shape.placeOf(cell, 1);
    places[shape.unitOf(cell, 2) * 16 + digit]! &= ~shape.placeOf(cell, 2);
    for (let side = 3; side < shape.sides; side++) {
      places[shape.unitOf(cell, side) * 16 + digit]! &= ~shape.placeOf(cell, side);
    }
  }

  place(cell: number, digit: number): void {
    const { shape } = this;
    while (this.digits[cell] !== 0) this.strike(cell, lowest(this.digits[cell]!));
    for (let side = 0; side < shape.sides; side++) {
      const unit = shape.unitOf(cell, side);
      this.gaps[unit]!--;
      for (let rest = this.placesOf(unit, digit); rest !== 0; rest &= rest - 1) {
        this.strike(shape.cellAt(unit, lowest(rest)), digit);
      }
    }
    for (const mate of shape.mates[cell]!) this.strike(mate, digit);
    this.values[cell] = digit;
    this.blanks--;
  }
}
