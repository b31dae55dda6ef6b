import { lowest, membersOf, nextSubset, sizeOf, unionOf } from "../../geometry/bits.ts";
import { ALONG_COLUMN, ALONG_ROW, IN_BOX } from "../../geometry/shape.ts";
import { type Finding, inOrder, type Ranked, striking } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import { victimsOf } from "../../logic/victims.ts";
import { type Escape, nakedSetsWith } from "./escapes.ts";

/**
 * Cells that could all hold the same two digits, two of them in each unit that they touch. Were
 * that all they held, the digits could be swapped for a second solution. So an extra digit is true.
 */
export function uniqueLoops(grid: Grid): Finding[] {
  const found: Ranked[] = [];
  for (let start = 0; start < grid.shape.cellCount; start++) {
    if (grid.count(start) !== 2) continue;
    const pair = grid.digits[start]!;
    if (!narrowTo(grid, start)) continue;
    for (const loop of loopsFrom(grid, start)) {
      const roof = loop.filter((cell) => grid.count(cell) > 2);
      for (const escape of escapesOf(grid, pair, roof)) {
        if (escape.strikes.length === 0) continue;
        found.push([toFinding(grid, pair, loop, roof, escape), Number(escape.variant[5])]);
      }
    }
  }
  return inOrder(found);
}

/** For each unit, the places that a loop of the pair at hand may have. */
const usable = /* @__PURE__ */ new Int32Array(48);

/** Each cell of a loop has a partner in each of its units. Drops those without, and tells if `start` is left. */
function narrowTo(grid: Grid, start: number): boolean {
  const { shape } = grid;
  const pair = grid.digits[start]!;
  const x = lowest(pair);
  const y = lowest(pair & (pair - 1));
  for (let side = 0; side < 3; side++) {
    const unit = shape.unitOf(start, side);
    if (sizeOf(grid.placesOf(unit, x) & grid.placesOf(unit, y)) < 2) return false;
  }
  const units = 3 * shape.size;
  for (let unit = 0; unit < units; unit++)
    usable[unit] = grid.placesOf(unit, x) & grid.placesOf(unit, y);
  for (let unit = 0, calm = 0; calm < units; calm++, unit = unit + 1 < units ? unit + 1 : 0) {
    if (sizeOf(usable[unit]!) !== 1) continue;
    const cell = shape.cellAt(unit, lowest(usable[unit]!));
    if (cell === start) return false;
    for (let side = 0; side < 3; side++)
      usable[shape.unitOf(cell, side)]! &= ~shape.placeOf(cell, side);
    calm = 0;
  }
  return true;
}

/** Loops with at most two cells that have extra digits, or with a single extra digit. */
function loopsFrom(grid: Grid, start: number): number[][] {
  const pair = grid.digits[start]!;
  const loops: number[][] = [];
  const path: number[] = [];
  const { shape } = grid;
  const { size, regions } = shape;
  const linesOf = (cell: number) =>
    (1 << shape.unitOf(cell, ALONG_ROW)) | (1 << shape.unitOf(cell, ALONG_COLUMN));
  // The cells take the two digits in turn. The masks have the lines and the boxes that the last cell's
  // digit fills, and those that the other does.
  const walk = (
    cell: number,
    lines: number,
    boxes: number,
    otherLines: number,
    otherBoxes: number,
    extras: number,
    roofs: number,
  ) => {
    path.push(cell);
    if (lines === otherLines && boxes === otherBoxes) loops.push([...path]);
    for (let side = 0; side < 3; side++) {
      const unit = shape.unitOf(cell, side);
      if (side === IN_BOX ? otherBoxes & (1 << (unit - 2 * size)) : otherLines & (1 << unit))
        continue;
      for (let rest = usable[unit]!; rest; rest &= rest - 1) {
        const next = shape.cellAt(unit, lowest(rest));
        const box = 1 << regions[next]!;
        if (
          next === cell ||
          (linesOf(next) & otherLines) | (box & otherBoxes) ||
          path.includes(next)
        )
          continue;
        const more = grid.digits[next]! & ~pair;
        // A loop is found from its first plain cell, and from no other.
        if (more === 0 ? next < start : roofs >= 2 && sizeOf(extras | more) > 1) continue;
        walk(
          next,
          otherLines | linesOf(next),
          otherBoxes | box,
          lines,
          boxes,
          extras | more,
          roofs + (more ? 1 : 0),
        );
      }
    }
    path.pop();
  };
  walk(start, linesOf(start), 1 << regions[start]!, 0, 0, 0, 0);
  return loops;
}

/** What follows from the need for an extra digit in one of the `roof` cells. */
function* escapesOf(grid: Grid, pair: number, roof: number[]): Iterable<Escape> {
  if (roof.length === 1) {
    yield { variant: "type-1", strikes: grid.marks(roof, pair) };
    return;
  }
  const extras = roof.reduce((all, cell) => all | grid.digits[cell]!, 0) & ~pair;
  if (sizeOf(extras) === 1) {
    yield { variant: "type-2", strikes: victimsOf(grid, roof, lowest(extras)) };
  }
  if (roof.length !== 2) return;
  for (const unit of grid.shape.unitsWith(roof)) {
    if (sizeOf(extras) > 1) {
      const common = extras & grid.digits[roof[0]!]! & grid.digits[roof[1]!]!;
      yield* nakedSetsWith(grid, unit, roof, extras, common, grid.gaps[unit]! >> 1);
      yield* hiddenSetsWith(grid, unit, roof, pair, extras);
    }
    const locked = membersOf(pair).find((digit) => sizeOf(grid.placesOf(unit, digit)) === 2);
    if (locked !== undefined) {
      const strikes = grid.marks(roof, pair & ~(1 << locked));
      yield { variant: "type-4", strikes, unit, digits: 1 << locked };
    }
  }
}

/** At most one roof cell takes a digit of the pair, so the two count as one place in a hidden set. */
function* hiddenSetsWith(
  grid: Grid,
  unit: number,
  roof: number[],
  pair: number,
  extras: number,
): Iterable<Escape> {
  const roofPlaces = roof.reduce(
    (all, cell) => all | (1 << grid.shape.units[unit]!.indexOf(cell)),
    0,
  );
  const free = membersOf(grid.shape.allDigits & ~pair & ~extras)
    .filter((digit) => grid.placesOf(unit, digit) !== 0)
    .reduce((all, digit) => all | (1 << digit), 0);
  let others = 0;
  do {
    const digits = pair | others;
    const places = unionOf(grid.places, unit * 16, digits) & ~roofPlaces;
    if (sizeOf(places) === sizeOf(digits) - 1 && sizeOf(digits) * 2 < grid.gaps[unit]!) {
      const helpers = grid.shape.cellsAt(unit, places);
      const strikes = grid.marks(helpers, ~digits);
      yield { variant: "type-3-hidden", strikes, unit, helpers, digits, added: helpers.length - 1 };
    }
    others = nextSubset(others, free);
  } while (others !== 0);
}

function toFinding(grid: Grid, pair: number, loop: number[], roof: number[], escape: Escape) {
  const { variant, strikes, unit, helpers = [], digits = 0, added = 0 } = escape;
  const forLength = loop.length >= 10 ? 4 : loop.length === 8 ? 1 : 0;
  return striking(
    loop.length === 4 ? "unique-rectangle" : "unique-loop",
    strikes,
    () => ({
      variant,
      digits: membersOf(pair),
      units: { base: unit === undefined ? [] : [unit] },
      cells: { pattern: loop.filter((cell) => !roof.includes(cell)), extra: roof, helper: helpers },
      marks: {
        pattern: [...grid.marks(loop, pair), ...grid.marks(helpers, digits)],
        extra: grid.marks(roof, ~pair),
      },
      links:
        variant === "type-4"
          ? [[grid.marks([roof[0]!], digits), grid.marks([roof[1]!], digits), true]]
          : [],
    }),
    forLength + added,
  );
}
