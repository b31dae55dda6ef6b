// Four cells in two rows, two columns and two boxes, none of them a given, cannot end up holding
// just two digits: swapping them would give a second solution.
import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import { upTo } from "../../geometry/cells.ts";
import { ALONG_COLUMN, ALONG_ROW, perShape } from "../../geometry/shape.ts";
import { type Finding, type Pattern, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import type { StepVariant } from "../../logic/step.ts";
import type { Technique } from "../../logic/techniques.ts";
import { marksOf, victimsOf } from "../../logic/victims.ts";
import { nakedSetsWith } from "../patterns/escapes.ts";

/** Corner `i ^ 1` shares a row with corner `i`, `i ^ 2` a column, and `i ^ 3` is opposite. */
export type Corners = readonly [number, number, number, number];

export const rectanglesOn = /* @__PURE__ */ perShape(({ size, regions }): Corners[] => {
  const pairs = upTo(size).flatMap((a) =>
    upTo(size)
      .slice(a + 1)
      .map((b) => [a, b] as const),
  );
  return pairs.flatMap(([top, bottom]) =>
    pairs
      .map(
        ([a, b]) => [top * size + a, top * size + b, bottom * size + a, bottom * size + b] as const,
      )
      .filter((corners) => new Set(corners.map((cell) => regions[cell])).size === 2),
  );
});

interface Rectangle {
  corners: Corners;
  pair: number;
  /** The corners that have other candidates. */
  roof: number[];
}

interface WayOut {
  variant: StepVariant;
  strikes: number[];
  units?: number[];
  helpers?: number[];
  /** The digit that the `units` have only in the rectangle. */
  locked?: number;
}

export function uniqueRectangles(grid: Grid): Finding[] {
  const found = [];
  for (const corners of rectanglesOn(grid.shape)) {
    if (corners.some((cell) => grid.count(cell) < 2)) continue;
    for (const pair of new Set(corners.map((cell) => grid.digits[cell]!))) {
      if (sizeOf(pair) !== 2 || !canBeDeadly(grid, corners, pair)) continue;
      const rectangle = { corners, pair, roof: corners.filter((c) => grid.digits[c] !== pair) };
      const isWhole = corners.every((cell) => (grid.digits[cell]! & pair) === pair);
      for (const way of [...waysOut(grid, rectangle), ...hiddenWaysOut(grid, rectangle)]) {
        const describe = () => drawing(grid, rectangle, way);
        if (way.strikes.length > 0)
          found.push(striking(nameOf(way, isWhole), way.strikes, describe));
      }
    }
  }
  return found;
}

function nameOf({ variant }: WayOut, isWhole: boolean): Technique {
  if (variant === "plain") return "hidden-rectangle";
  if (!isWhole) return "incomplete-rectangle";
  return variant === "type-5" || variant === "type-6" ? "diagonal-rectangle" : "unique-rectangle";
}

const canBeDeadly = (grid: Grid, corners: Corners, pair: number) =>
  corners.every((cell) => (grid.digits[cell]! & pair) !== 0);

const isConfined = (grid: Grid, { corners }: Rectangle, digit: number, units: number[]) =>
  units.every((unit) => {
    const places = grid.shape.cellsAt(unit, grid.placesOf(unit, digit));
    return places.length === 2 && places.every((cell) => corners.includes(cell));
  });

const linesOf = ({ shape }: Grid, cell: number) => [
  shape.unitOf(cell, ALONG_ROW),
  shape.unitOf(cell, ALONG_COLUMN),
];

function* waysOut(grid: Grid, rectangle: Rectangle): Iterable<WayOut> {
  const { pair, roof } = rectangle;
  if (roof.length === 1) yield { variant: "type-1", strikes: grid.marks(roof, pair) };
  if (roof.length < 2) return;
  const extras = roof.reduce((all, cell) => all | grid.digits[cell]!, 0) & ~pair;
  const shared = grid.shape.unitsWith(roof);
  if (sizeOf(extras) === 1) {
    const strikes = victimsOf(grid, roof, lowest(extras));
    yield { variant: shared.length > 0 ? "type-2" : "type-5", strikes };
  }
  if (roof.length > 2) return;
  for (const locked of membersOf(pair)) {
    const lines = roof.flatMap((cell) => linesOf(grid, cell));
    if (shared.length === 0 && isConfined(grid, rectangle, locked, lines))
      yield { variant: "type-6", strikes: marksOf(roof, locked), units: lines, locked };
    const unit = shared.find((one) => isConfined(grid, rectangle, locked, [one]));
    const strikes = grid.marks(roof, pair & ~(1 << locked));
    if (unit !== undefined) yield { variant: "type-4", strikes, units: [unit], locked };
  }
  for (const unit of sizeOf(extras) > 1 ? shared : []) {
    for (const { helpers = [], digits = 0 } of nakedSetsWith(grid, unit, roof, extras, extras, 5)) {
      const set = [...roof, ...helpers];
      const units = grid.shape.unitsWith(set);
      const others = units.flatMap((one) => grid.shape.units[one]!).filter((c) => !set.includes(c));
      if (units[0] === unit)
        yield { variant: "type-3", strikes: grid.marks(others, digits), units, helpers };
    }
  }
}

/** Opposite a plain corner, a digit has no place in the row and the column but the rectangle's. */
function* hiddenWaysOut(grid: Grid, rectangle: Rectangle): Iterable<WayOut> {
  const { corners, pair, roof } = rectangle;
  for (const [i, corner] of corners.entries()) {
    if (roof.length < 2 || !roof.includes(corner) || roof.includes(corners[i ^ 3]!)) continue;
    for (const locked of membersOf(pair)) {
      const [units, strikes] = [linesOf(grid, corner), grid.marks([corner], pair & ~(1 << locked))];
      if (isConfined(grid, rectangle, locked, units))
        yield { variant: "plain", strikes, units, locked };
    }
  }
}

function drawing(grid: Grid, { corners, pair, roof }: Rectangle, way: WayOut): Pattern {
  const { variant, units = [], helpers = [], locked } = way;
  const linkIn = (unit: number, digit: number) => {
    const [from, to] = grid.shape.cellsAt(unit, grid.placesOf(unit, digit));
    return [[markOf(from!, digit)], [markOf(to!, digit)], true] as const;
  };
  return {
    variant,
    digits: membersOf(pair),
    units: { base: units },
    cells: { pattern: corners.filter((c) => !roof.includes(c)), extra: roof, helper: helpers },
    marks: {
      pattern: [...grid.marks(corners, pair), ...grid.marks(helpers, ~0)],
      extra: locked && variant !== "type-4" ? [] : grid.marks(roof, ~pair),
    },
    links: locked ? units.map((unit) => linkIn(unit, locked)) : [],
  };
}
