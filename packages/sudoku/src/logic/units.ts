import { boxOf, CELLS, columnOf, rowOf, UNITS } from "../geometry/cells.ts";
import { lowest } from "../geometry/bits.ts";

/** A unit is its index in `UNITS`. These are the first of each kind. */
export const ROW = 0;
export const COLUMN = 9;
export const BOX = 18;

export const kindOf = (unit: number): number => unit - (unit % 9);

const table = (length: number, entry: (index: number) => number) =>
  Int32Array.from({ length }, (_, index) => entry(index));

const UNIT_CELLS = /* @__PURE__ */ table(243, (i) => UNITS[Math.floor(i / 9)]!.cells[i % 9]!);

const CELL_UNITS = /* @__PURE__ */ table(CELLS * 3, (i) => {
  const cell = Math.floor(i / 3);
  return [BOX + boxOf(cell), ROW + rowOf(cell), COLUMN + columnOf(cell)][i % 3]!;
});

const CELL_PLACES = /* @__PURE__ */ table(
  CELLS * 3,
  (i) => 1 << UNITS[CELL_UNITS[i]!]!.cells.indexOf(Math.floor(i / 3)),
);

const UNIT_MASKS = /* @__PURE__ */ table(
  CELLS,
  (cell) => (1 << unitOf(cell, 0)) | (1 << unitOf(cell, 1)) | (1 << unitOf(cell, 2)),
);

/** The cell at one of a unit's nine places. */
export const cellAt = (unit: number, place: number): number => UNIT_CELLS[unit * 9 + place]!;

export function cellsAt(unit: number, places: number): number[] {
  const cells = [];
  for (let rest = places; rest !== 0; rest &= rest - 1) cells.push(cellAt(unit, lowest(rest)));
  return cells;
}

/** A cell's box (side 0), row (1) or column (2). */
export function unitOf(cell: number, side: number): number {
  return CELL_UNITS[cell * 3 + side]!;
}

/** The cell's place in that unit, as a mask. */
export const placeOf = (cell: number, side: number): number => CELL_PLACES[cell * 3 + side]!;

/** A cell's three units, as a mask of 27 bits. */
export const unitMaskOf = (cell: number): number => UNIT_MASKS[cell]!;

export const isIn = (cell: number, unit: number): boolean => (unitMaskOf(cell) & (1 << unit)) !== 0;

/** The units that hold all of the cells: box, then row, then column. */
export function sharedUnits(cells: readonly number[]): number[] {
  const units = [0, 1, 2].map((side) => unitOf(cells[0]!, side));
  return units.filter((unit) => cells.every((cell) => isIn(cell, unit)));
}
