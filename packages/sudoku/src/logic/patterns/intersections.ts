import { lowest, sizeOf } from "../bits.ts";
import { placing, striking, type Finding, type Pattern } from "../finding.ts";
import { markOf, type Grid } from "../grid.ts";
import { BOX, cellAt, cellsAt, COLUMN, isIn, kindOf, ROW, unitOf } from "../units.ts";

/** All of a digit's places in `base` lie in `cover` too, so the rest of `cover` cannot have it. */
interface Lock {
  digit: number;
  base: number;
  cover: number;
}

/** Pairs of a base's kind and the side (see `unitOf`) on which its cover lies. */
type Crossings = readonly (readonly [kind: number, side: number])[];

const BOX_TO_LINE: Crossings = [
  [BOX, 2],
  [BOX, 1],
];
const LINE_TO_BOX: Crossings = [
  [COLUMN, 0],
  [ROW, 0],
];

/** The three places that a unit shares with the crossing unit through one of its places. */
const segment = (place: number, side: number) =>
  side === 2 ? 0b001_001_001 << (place % 3) : 0b111 << (place - (place % 3));

/** The locks that rule something out. */
function findLocks(grid: Grid, crossings: Crossings): Lock[] {
  const locks = [];
  for (const [kind, side] of crossings) {
    for (let digit = 1; digit <= 9; digit++) {
      for (let base = kind; base < kind + 9; base++) {
        const places = grid.placesOf(base, digit);
        if (sizeOf(places) < 2 || (places & ~segment(lowest(places), side)) !== 0) continue;
        const cover = unitOf(cellAt(base, lowest(places)), side);
        if (sizeOf(grid.placesOf(cover, digit)) > sizeOf(places))
          locks.push({ digit, base, cover });
      }
    }
  }
  return locks;
}

const cellsFor = (grid: Grid, unit: number, digit: number) =>
  cellsAt(unit, grid.placesOf(unit, digit));

function describe(grid: Grid, { digit, base, cover }: Lock): Pattern {
  const cells = cellsFor(grid, base, digit);
  return {
    digits: [digit],
    units: { base: [base], cover: [cover] },
    cells: { pattern: cells },
    marks: { pattern: grid.marks(cells, 1 << digit) },
  };
}

function* eliminations(grid: Grid, technique: "pointing" | "claiming", crossings: Crossings) {
  for (const lock of findLocks(grid, crossings)) {
    const victims = cellsFor(grid, lock.cover, lock.digit).filter((cell) => !isIn(cell, lock.base));
    yield striking(technique, grid.marks(victims, 1 << lock.digit), () => describe(grid, lock));
  }
}

/** Locks that leave the digit a single place in a neighbour of the base. */
function* placements(
  grid: Grid,
  technique: "direct-pointing" | "direct-claiming",
  crossings: Crossings,
): Iterable<Finding> {
  for (const lock of findLocks(grid, crossings)) {
    const { digit, base, cover } = lock;
    const side = [1, 2, 0][kindOf(base) / 9]!;
    const targets = new Set(cellsFor(grid, cover, digit).map((cell) => unitOf(cell, side)));
    for (const target of targets) {
      const cells = cellsFor(grid, target, digit);
      const left = cells.filter((cell) => !isIn(cell, cover));
      if (left.length !== 1) continue;
      yield placing(technique, markOf(left[0]!, digit), () => {
        const pattern = describe(grid, lock);
        const blocked = cells.filter((cell) => isIn(cell, cover));
        return {
          ...pattern,
          units: { ...pattern.units, target: [target] },
          marks: { ...pattern.marks, blocked: grid.marks(blocked, 1 << digit) },
        };
      });
    }
  }
}

export const pointing = (grid: Grid) => eliminations(grid, "pointing", BOX_TO_LINE);
export const claiming = (grid: Grid) => eliminations(grid, "claiming", LINE_TO_BOX);
export const directPointing = (grid: Grid) => placements(grid, "direct-pointing", BOX_TO_LINE);
export const directClaiming = (grid: Grid) => placements(grid, "direct-claiming", LINE_TO_BOX);
