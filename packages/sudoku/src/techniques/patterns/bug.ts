import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import { type Finding, inOrder, type Ranked, striking } from "../../logic/finding.ts";
import { cellOf, digitOf, type Grid, markOf } from "../../logic/grid.ts";
import { marksOf, victimsOf } from "../../logic/victims.ts";
import { type Escape, nakedSetsWith } from "./escapes.ts";

/**
 * A bivalue universal grave has two candidates in every cell and two places for every digit in
 * every unit, and never has exactly one solution. So a candidate beyond the grave is true.
 */
export function bugs(grid: Grid): Finding[] {
  const surplus = surplusOf(grid);
  if (!surplus) return [];
  const roof = [...new Set(surplus.map(cellOf))];
  const extras = surplus.reduce((all, mark) => all | (1 << digitOf(mark)), 0);
  const found: Ranked[] = [];
  for (const escape of escapesOf(grid, surplus, roof, extras)) {
    const { variant, strikes, unit, helpers = [], digits = 0, added = 0 } = escape;
    if (strikes.length === 0) continue;
    const describe = () => ({
      variant,
      digits: membersOf(digits | extras),
      units: { base: unit === undefined ? [] : [unit] },
      cells: { extra: roof, helper: helpers },
      marks: { extra: surplus, pattern: grid.marks(variant === "type-4" ? roof : helpers, digits) },
    });
    found.push([striking("bug", strikes, describe, added + (variant === "type-1" ? 0 : 1))]);
  }
  return inOrder(found);
}

/** The candidates without which the grid would be a grave. */
function surplusOf(grid: Grid): number[] | undefined {
  const { shape } = grid;
  const certain: number[] = [];
  /** They count only if they are all of one digit. */
  const suspects: number[] = [];
  let suspectDigits = 0;
  for (let unit = 0; unit < shape.units.length; unit++) {
    let crowdedPlaces = 0;
    for (let place = 0; place < shape.size; place++)
      crowdedPlaces |= +(grid.count(shape.cellAt(unit, place)) > 2) << place;
    for (let digit = 1; digit <= shape.size; digit++) {
      const places = grid.placesOf(unit, digit);
      if ((sizeOf(places) & ~2) === 0) continue;
      const crowded = places & crowdedPlaces;
      if (crowded === 0) return undefined;
      suspectDigits |= 1 << digit;
      if (sizeOf(suspectDigits) === 1)
        suspects.push(...marksOf(shape.cellsAt(unit, crowded), digit));
      if (sizeOf(crowded) === 1) certain.push(markOf(shape.cellAt(unit, lowest(crowded)), digit));
    }
  }
  const surplus = [...new Set(sizeOf(suspectDigits) === 1 ? suspects : certain)];
  let beyondTwo = -2 * grid.blanks;
  for (let cell = 0; cell < shape.cellCount; cell++) beyondTwo += grid.count(cell);
  if (beyondTwo !== surplus.length) return undefined;
  const grave = grid.copy();
  for (const mark of surplus) grave.strike(cellOf(mark), digitOf(mark));
  if (grave.values.some((value, cell) => value === 0 && grave.count(cell) !== 2)) return undefined;
  const isGrave = grave.places.every((places) => places === 0 || sizeOf(places) === 2);
  return isGrave && surplus.length > 0 ? surplus : undefined;
}

function* escapesOf(
  grid: Grid,
  surplus: number[],
  roof: number[],
  extras: number,
): Iterable<Escape> {
  if (roof.length === 1) {
    yield { variant: "type-1", strikes: grid.marks(roof, ~extras) };
    return;
  }
  if (sizeOf(extras) === 1) {
    yield { variant: "type-2", strikes: victimsOf(grid, roof, lowest(extras)) };
  }
  for (const unit of grid.shape.unitsWith(roof)) {
    const common = grid.digits[roof[0]!]! & grid.digits[roof[1]!]! & ~extras;
    if (roof.length === 2 && sizeOf(common) === 1) {
      const strikes = grid.marks(roof, ~common).filter((mark) => !surplus.includes(mark));
      yield { variant: "type-4", strikes, unit, digits: common };
    }
    if (sizeOf(extras) > 1) yield* nakedSetsWith(grid, unit, roof, extras, 0, 6);
  }
}
