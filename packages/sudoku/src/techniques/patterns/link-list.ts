// One digit's strong links. What a unit's places make is worked out once for each shape, since most
// searches find nothing, and making their ends anew would cost more than the search itself.
import { sizeOf } from "../../geometry/bits.ts";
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
export class End {
  readonly unit: number;
  readonly cells: number[];
  /** The cells outside its unit that see all of its own. */
  readonly seenBy: CellSet;
  /** As sets of units: its own, the others that hold it whole, and all that it touches. */
  readonly lowUnit: number;
  readonly highUnit: number;
  readonly lowExits: number;
  readonly highExits: number;
  readonly lowTouched: number;
  readonly highTouched: number;

  constructor(shape: Shape, unit: number, places: number) {
    const cells = shape.cellsAt(unit, places);
    const outside = shape.seeingAll(cells).filter((cell) => !shape.isIn(cell, unit));
    const exits = shape.unitsWith(cells).filter((other) => other !== unit);
    const touched = cells.flatMap((cell) => shape.unitsWith([cell]));
    this.unit = unit;
    this.cells = cells;
    this.seenBy = setOf(outside, shape.cellCount);
    this.lowUnit = wordOf([unit], 0);
    this.highUnit = wordOf([unit], 1);
    this.lowExits = wordOf(exits, 0);
    this.highExits = wordOf(exits, 1);
    this.lowTouched = wordOf(touched, 0);
    this.highTouched = wordOf(touched, 1);
  }

  meets(other: End): boolean {
    return ((this.lowExits & other.lowExits) | (this.highExits & other.highExits)) !== 0;
  }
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

/** By unit and places: the ends of the links that they make, in pairs; and each end by its own places. */
const knownLinksOf = /* @__PURE__ */ perShape((shape) =>
  shape.units.map(() => ({
    links: new Array<End[] | undefined>(512),
    ends: new Map<number, End>(),
  })),
);

/**
 * Link `i` leads from end `i` to end `i ^ 1`, so each is listed in both directions, in the order of
 * their units. A link with an end that sees no other candidate leads nowhere, and is left out.
 */
export function strongLinksIn(grid: Grid, digit: number, candidates: CellSet): End[] {
  const known = knownLinksOf(grid.shape);
  const list = [];
  for (let unit = 0; unit < known.length; unit++) {
    const places = grid.placesOf(unit, digit);
    const own = (known[unit]!.links[places] ??= linksOf(grid.shape, unit, places));
    for (let i = 0; i < own.length; i += 2) {
      if (overlap(own[i]!.seenBy, candidates) && overlap(own[i + 1]!.seenBy, candidates))
        list.push(own[i]!, own[i + 1]!);
    }
  }
  return list;
}

function linksOf(shape: Shape, unit: number, places: number): End[] {
  const { ends } = knownLinksOf(shape)[unit]!;
  return splitsOf(shape, unit, places)
    .flat()
    .map((end) => ends.get(end) ?? ends.set(end, new End(shape, unit, end)).get(end)!);
}
