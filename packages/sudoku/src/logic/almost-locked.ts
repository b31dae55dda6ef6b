import { membersOf, nextSubset, sizeOf, unionOf } from "../geometry/bits.ts";
import { type CellSet, seeingAll, setOf } from "../geometry/cell-set.ts";
import type { Grid } from "./grid.ts";
import { BOX, cellAt, cellsAt, sharedUnits } from "./units.ts";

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
  set: setOf(cells),
  seenBy: seeingAll(cells, grid.cellsWith(digit)),
});

/** Whether two groups of one digit cannot both be true. */
export const clash = ({ set }: Group, { seenBy }: Group): boolean =>
  ((set[0] & ~seenBy[0]) | (set[1] & ~seenBy[1]) | (set[2] & ~seenBy[2])) === 0;

/** Cells of one unit with one digit more than there are cells. Without any one, they need all the rest. */
export interface AlmostLocked {
  cells: number[];
  digits: number;
  /** By digit. */
  groups: Group[];
}

/** The smallest first. */
export function almostLockedSets(grid: Grid): AlmostLocked[] {
  const sets = [];
  const candidates = new Uint32Array(9);
  for (let unit = 0; unit < 27; unit++) {
    let open = 0;
    for (let place = 0; place < 9; place++) {
      candidates[place] = grid.digits[cellAt(unit, place)]!;
      if (sizeOf(candidates[place]!) > 1) open |= 1 << place;
    }
    for (let places = 0; (places = nextSubset(places, open));) {
      const digits = unionOf(candidates, 0, places);
      if (sizeOf(digits) !== sizeOf(places) + 1) continue;
      const cells = cellsAt(unit, places);
      // One that lies in a box too is listed there.
      if (unit < BOX && sharedUnits(cells)[0]! >= BOX) continue;
      const groups: Group[] = [];
      for (const digit of membersOf(digits))
        groups[digit] = groupOf(grid, digit, cellsAt(unit, places & grid.placesOf(unit, digit)));
      sets.push({ cells, digits, groups });
    }
  }
  return sets.sort((a, b) => a.cells.length - b.cells.length);
}
