import { nextSubset, sizeOf, unionOf } from "../../geometry/bits.ts";
import type { Grid } from "../../logic/grid.ts";

/** A conclusion drawn from the need to avoid a pattern with two solutions. */
export interface Escape {
  variant: "type-1" | "type-2" | "type-3" | "type-3-hidden" | "type-4";
  strikes: number[];
  unit?: number;
  /** The other cells of a set, and the digits of the set or of a strong link. */
  helpers?: number[];
  digits?: number;
  /** Tenths added to the rating. */
  added?: number;
}

/**
 * One of the `roof` cells holds one of `extras`, so together they act as one cell, which may form a
 * naked set with others of the unit. Only the extras in `optional` may be missing from those others.
 */
export function* nakedSetsWith(
  grid: Grid,
  unit: number,
  roof: number[],
  extras: number,
  optional: number,
  largest: number,
): Iterable<Escape> {
  const candidates = new Uint32Array(16);
  let open = 0;
  for (let place = 0; place < grid.shape.size; place++) {
    const cell = grid.shape.cellAt(unit, place);
    candidates[place] = grid.digits[cell]!;
    if (grid.count(cell) > 1 && !roof.includes(cell)) open |= 1 << place;
  }
  for (let places = nextSubset(0, open); places !== 0; places = nextSubset(places, open)) {
    const size = sizeOf(places) + 1;
    const digits = unionOf(candidates, 0, places) | optional;
    if (size > largest || sizeOf(digits) !== size || (extras & ~digits) !== 0) continue;
    const strikes = grid.marks(grid.shape.cellsAt(unit, open & ~places), digits);
    const helpers = grid.shape.cellsAt(unit, places);
    yield { variant: "type-3", strikes, unit, helpers, digits, added: size - 1 };
  }
}
