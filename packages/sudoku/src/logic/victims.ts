import { type CellSet, cellsIn } from "../geometry/cell-set.ts";
import { type Grid, markOf } from "./grid.ts";

export const marksOf = (cells: readonly number[], digit: number): number[] =>
  cells.map((cell) => markOf(cell, digit));

export const marksIn = (cells: CellSet, digit: number): number[] => marksOf(cellsIn(cells), digit);

/** What goes if one of the cells holds the digit: its candidates that see them all. */
export const victimsOf = (grid: Grid, cells: readonly number[], digit: number): number[] =>
  marksIn(grid.seeingAll(cells, digit), digit);
