import { lowest, membersOf, sizeOf } from "../geometry/bits.ts";
import type { Shape } from "../geometry/shape.ts";
import { cellOf, digitOf, Grid, markOf } from "../logic/grid.ts";
import type { Random } from "../puzzle/random.ts";

/** Marks of which one must be true, as few as can be found: a cell's digits, or a digit's only place. */
function choices(grid: Grid): number[] {
  const { shape, values, digits } = grid;
  let best = values.indexOf(0);
  for (let cell = best; cell < shape.cellCount; cell++) {
    if (values[cell] === 0 && grid.count(cell) < grid.count(best)) best = cell;
  }
  for (let unit = 0; grid.count(best) > 1 && unit < shape.units.length; unit++) {
    let [once, twice] = [0, 0];
    for (const cell of shape.units[unit]!) {
      twice |= once & digits[cell]!;
      once |= digits[cell]!;
    }
    if (sizeOf(once) < grid.gaps[unit]!) return [];
    if (once === twice) continue;
    const digit = lowest(once & ~twice);
    return [markOf(shape.cellAt(unit, lowest(grid.placesOf(unit, digit))), digit)];
  }
  return membersOf(digits[best]!).map((digit) => markOf(best, digit));
}

/**
 * A random full grid, or nothing if one is not found soon. It does without the solver, whose order
 * of search is free to change while what a seed generates is not.
 */
export function fillShape(shape: Shape, random: Random): number[] | undefined {
  const grid = Grid.of([], shape);
  let patience = 8 * shape.cellCount;
  function fill(): boolean {
    if (grid.blanks === 0) return true;
    const marks = random.shuffled(choices(grid));
    const before = marks.length > 1 ? grid.copy() : undefined;
    for (const mark of marks) {
      if (patience-- <= 0) return false;
      grid.place(cellOf(mark), digitOf(mark));
      if (fill()) return true;
      if (before) grid.copyFrom(before);
    }
    return false;
  }
  return fill() ? [...grid.values] : undefined;
}
