// One digit's strong links. What a unit's places make is worked out once for each shape, since most
// searches find nothing, and making their ends anew would cost more than the search itself.
import { lowest, sizeOf } from "../../geometry/bits.ts";
import { type CellSet, overlap, setOf } from "../../geometry/cell-set.ts";
import { ALONG_COLUMN, ALONG_ROW, IN_BOX, perShape, type Shape } from "../../geometry/shape.ts";
import type { Grid } from "../../logic/grid.ts";

/** A set of units takes two words, as a 16 × 16 has more than 32. */
const UNITS_PER_WORD = 28;
const wordOf = (units: number[], word: number) =>
  units.reduce(
    (mask, unit) =>
      mask | (+(Math.floor(unit / UNITS_PER_WORD) === word) << (unit % UNITS_PER_WORD)),
    0,
  );

/** One cell, or several in a line that are taken as one. */
export type End = ReturnType<typeof endOf>;

function endOf(shape: Shape, unit: number, places: number) {
  const cells = shape.cellsAt(unit, places);
  const outside = shape.seeingAll(cells).filter((cell) => !shape.isIn(cell, unit));
  const exits = shape.unitsWith(cells).filter((other) => other !== unit);
  const touched = cells.flatMap((cell) => shape.unitsWith([cell]));
  return {
    unit,
    cells,
    /** The cells outside its unit that see all of its own. */
    seenBy: setOf(outside, shape.cellCount),
    /** As sets of units: its own, the others that hold it whole, and all that it touches. */
    lowUnit: wordOf([unit], 0),
    highUnit: wordOf([unit], 1),
    lowExits: wordOf(exits, 0),
    highExits: wordOf(exits, 1),
    lowTouched: wordOf(touched, 0),
    highTouched: wordOf(touched, 1),
  };
}

/** The first unit in which two ends meet: a line rather than a box. */
export function meeting(a: End, b: End): number {
  const low = a.lowExits & b.lowExits;
  return low ? lowest(low) : UNITS_PER_WORD + lowest(a.highExits & b.highExits);
}

/** The ways to split a digit's places in a unit into two ends, of which at least one must hold it. */
function splitsOf(shape: Shape, unit: number, places: number): number[][] {
  const partsOn = (side: number) => {
    const crossing = new Set(shape.cellsAt(unit, places).map((cell) => shape.unitOf(cell, side)));
    return [...crossing].sort((a, b) => a - b).map((other) => places & shape.shared(unit, other));
  };
  const isTwo = (parts: number[]) => parts.length === 2;
  const pair = sizeOf(places) === 2 && [[places & -places, places & (places - 1)]];
  if (shape.sideOf(unit) !== IN_BOX) return pair || [partsOn(IN_BOX)].filter(isTwo);

  // A box leaves out what a line's own link already says.
  const [rows, columns] = [partsOn(ALONG_ROW), partsOn(ALONG_COLUMN)];
  if (rows.length < 2 || columns.length < 2) return [];
  if (pair) return pair;
  for (const row of rows) {
    const column = columns.find((one) => (one | row) === places);
    if (column === undefined) continue;
    // A cross. An arm of one cell stands alone, so that it can connect in either direction.
    if (sizeOf(row & ~column) === 1) return [[row & ~column, column]];
    return [[sizeOf(column & ~row) === 1 ? column & ~row : column, row]];
  }
  return sizeOf(places) < 4 ? [] : [rows, columns].filter(isTwo);
}

/** By unit and places, the ends of the links that they make, in pairs. Equal ends are one object. */
const knownOn = /* @__PURE__ */ perShape((shape) => ({
  links: shape.units.map(() => new Array<End[] | undefined>(512)),
  ends: shape.units.map((): End[] => []),
}));

/** Most places make no link. They share this list, which is then always in the processor's cache. */
const NONE: End[] = [];

/**
 * Link `i` leads from end `i` to end `i ^ 1`, so each is listed in both directions, in the order of
 * their units. A link with an end that sees no other candidate leads nowhere, and is left out.
 */
export function strongLinksIn(grid: Grid, digit: number, candidates: CellSet): End[] {
  const { links, ends } = knownOn(grid.shape);
  const list = [];
  for (let unit = 0; unit < links.length; unit++) {
    const places = grid.placesOf(unit, digit);
    if (places === 0) continue;
    const own = (links[unit]![places] ??= linksOf(grid.shape, unit, places, ends[unit]!));
    for (let i = 0; i < own.length; i += 2) {
      if (overlap(own[i]!.seenBy, candidates) && overlap(own[i + 1]!.seenBy, candidates))
        list.push(own[i]!, own[i + 1]!);
    }
  }
  return list;
}

function linksOf(shape: Shape, unit: number, places: number, ends: End[]): End[] {
  const splits = splitsOf(shape, unit, places).flat();
  return splits.length === 0 ? NONE : splits.map((end) => (ends[end] ??= endOf(shape, unit, end)));
}
