import { eachChoice, membersOf, sizeOf } from "../geometry/bits.ts";
import { type CellSet, isSubset, setOf } from "../geometry/cell-set.ts";
import type { Shape } from "../geometry/shape.ts";
import type { Grid } from "./grid.ts";

/** A digit in one or more cells, taken as one: it is true if any of them holds the digit. */
export interface Group {
  digit: number;
  cells: number[];
  set: CellSet;
  /** The digit's other candidates that see all of the cells. */
  seenBy: CellSet;
}

export const groupOf = (grid: Grid, digit: number, cells: number[]): Group => ({
  digit,
  cells,
  set: setOf(cells, grid.shape.cellCount),
  seenBy: grid.seeingAll(cells, digit),
});

/** Whether two groups of one digit cannot both be true. */
export const clash = ({ set }: Group, { seenBy }: Group): boolean => isSubset(set, seenBy);

/** Cells of one unit with one digit more than there are cells. Without any one, they need all the rest. */
export interface AlmostLocked {
  cells: number[];
  digits: number;
  /** By digit. */
  groups: Group[];
}

/** A 16 × 16 has thousands of larger sets, which nobody could spot. */
const mostCellsOn = ({ size }: Shape) => (size > 9 ? 4 : size);

/** The smallest first. */
export function almostLockedSets(grid: Grid): AlmostLocked[] {
  const { shape } = grid;
  const sets: AlmostLocked[] = [];
  const most = mostCellsOn(shape);
  shape.units.forEach((all, unit) => {
    const candidates = Uint32Array.from(all, (cell) => grid.digits[cell]!);
    const open = candidates.reduce((mask, own, place) => mask | (+(sizeOf(own) > 1) << place), 0);
    eachChoice(candidates, open, [most, most + 1], (places, digits) => {
      if (sizeOf(digits) !== sizeOf(places) + 1) return;
      const cells = shape.cellsAt(unit, places);
      // One that lies in several units is listed in the first.
      if (shape.unitsWith(cells)[0] !== unit) return;
      const groups: Group[] = [];
      for (const digit of membersOf(digits))
        groups[digit] = groupOf(
          grid,
          digit,
          shape.cellsAt(unit, places & grid.placesOf(unit, digit)),
        );
      sets.push({ cells, digits, groups });
    });
  });
  return sets.sort((a, b) => a.cells.length - b.cells.length);
}
