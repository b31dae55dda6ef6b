import { lowest, sizeOf } from "../geometry/bits.ts";
import { type CellSet, setOf, WORD } from "../geometry/cell-set.ts";
import { CLASSIC, type Shape } from "../geometry/shape.ts";

/** A mark is one digit, from 1 to 16, in one cell, as one number. */
export const markOf = (cell: number, digit: number): number => (cell << 4) + digit;
export const cellOf = (mark: number): number => (mark - 1) >> 4;
export const digitOf = (mark: number): number => ((mark - 1) & 15) + 1;

/** For each unit, the digits that stand in it. Reused by `Grid.of`. */
const used = /* @__PURE__ */ new Uint32Array(64);

let lastStamp = 0;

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
  /** How often each digit is still to be placed. */
  readonly unplaced = new Int8Array(17);
  blanks = 0;
  private readonly knownStamps = new Float64Array(17);
  /** The digits whose stamps are out of date. */
  private changed = 0;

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
    const { digits, places, gaps, unplaced } = grid;
    const { size, sides, mates, cellCount } = shape;
    for (const table of [digits, places, gaps, used]) table.fill(0);
    unplaced.fill(size);
    grid.blanks = 0;
    grid.changed = shape.allDigits;
    grid.values.set(values);
    for (let cell = 0; cell < cellCount; cell++) {
      const value = grid.values[cell]!;
      if (value === 0) continue;
      unplaced[value]!--;
      for (let side = 0; side < sides; side++) used[shape.unitOf(cell, side)]! |= 1 << value;
    }
    used[shape.units.length] = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      if (grid.values[cell] !== 0) continue;
      let free = shape.allDigits;
      for (let side = 0; side < sides; side++) free &= ~used[shape.unitOf(cell, side)]!;
      for (let i = 0; i < mates[cell]!.length; i++) free &= ~(1 << grid.values[mates[cell]![i]!]!);
      grid.blanks++;
      digits[cell] = free;
      for (let side = 0; side < sides; side++) {
        const unit = shape.unitOf(cell, side);
        const place = shape.placeOf(cell, side);
        gaps[unit]!++;
        for (let rest = free; rest !== 0; rest &= rest - 1)
          places[unit * 16 + lowest(rest)]! |= place;
      }
    }
    return grid;
  }

  copy(): Grid {
    return new Grid(this.shape).copyFrom(this);
  }

  copyFrom(other: Grid): this {
    this.values.set(other.values);
    this.digits.set(other.digits);
    this.places.set(other.places);
    this.gaps.set(other.gaps);
    this.unplaced.set(other.unplaced);
    this.blanks = other.blanks;
    this.changed = this.shape.allDigits;
    return this;
  }

  /** For each digit, a number that no other grid has, and that changes whenever its candidates do. */
  stamps(): Float64Array {
    for (; this.changed !== 0; this.changed &= this.changed - 1)
      this.knownStamps[lowest(this.changed)] = ++lastStamp;
    return this.knownStamps;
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
    if (size === 9)
      return [this.bandWith(digit, 0), this.bandWith(digit, 3), this.bandWith(digit, 6)];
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

  /** Three rows of nine fill a word of a set exactly. */
  private bandWith(digit: number, row: number): number {
    return (
      this.placesOf(row, digit) |
      (this.placesOf(row + 1, digit) << 9) |
      (this.placesOf(row + 2, digit) << 18)
    );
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
    this.changed |= 1 << digit;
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
    const mates = shape.mates[cell]!;
    for (let i = 0; i < mates.length; i++) this.strike(mates[i]!, digit);
    this.values[cell] = digit;
    this.unplaced[digit]!--;
    this.blanks--;
  }
}
