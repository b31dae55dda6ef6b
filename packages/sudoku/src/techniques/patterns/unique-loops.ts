import { lowest, membersOf, nextSubset, sizeOf, unionOf } from "../../geometry/bits.ts";
import { cellsIn } from "../../geometry/cell-set.ts";
import { type Finding, inOrder, type Ranked, striking } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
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

/** For each unit, which of the two digits the loop has put in it so far. */
const taken = /* @__PURE__ */ new Uint8Array(48);

/** Loops with at most two cells that have extra digits, or with a single extra digit. */
function loopsFrom(grid: Grid, start: number): number[][] {
  const pair = grid.digits[start]!;
  const [x, y] = [lowest(pair), lowest(pair & (pair - 1))];
  const loops: number[][] = [];
  const path: number[] = [];
  const { shape } = grid;
  // The cells take the two digits in turn, as 1 and 2. A unit is open while it has just one of them.
  let open = 0;
  const toggle = (cell: number, turn: number) => {
    for (let side = 0; side < 3; side++) {
      const unit = shape.unitOf(cell, side);
      open += (taken[unit]! ^= turn) % 3 === 0 ? -1 : 1;
    }
  };
  const isFree = (cell: number, turn: number) =>
    ((taken[shape.unitOf(cell, 0)]! |
      taken[shape.unitOf(cell, 1)]! |
      taken[shape.unitOf(cell, 2)]!) &
      turn) ===
    0;
  const walk = (cell: number, turn: number, extras: number, roofs: number) => {
    path.push(cell);
    toggle(cell, turn);
    if (open === 0) loops.push([...path]);
    for (let side = 0; side < 3; side++) {
      const unit = shape.unitOf(cell, side);
      if (taken[unit] === 3) continue;
      for (let rest = grid.placesOf(unit, x) & grid.placesOf(unit, y); rest; rest &= rest - 1) {
        const next = shape.cellAt(unit, lowest(rest));
        if (!isFree(next, 3 - turn) || path.includes(next)) continue;
        const more = grid.digits[next]! & ~pair;
        // A loop is found from its first plain cell, and from no other.
        if (more === 0 ? next < start : roofs >= 2 && sizeOf(extras | more) > 1) continue;
        walk(next, 3 - turn, extras | more, roofs + (more ? 1 : 0));
      }
    }
    toggle(cell, turn);
    path.pop();
  };
  walk(start, 1, 0, 0);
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
    const victims = cellsIn(grid.seeingAll(roof, lowest(extras)));
    yield { variant: "type-2", strikes: grid.marks(victims, extras) };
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
