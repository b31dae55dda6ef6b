import { lowest, sizeOf } from "../../geometry/bits.ts";
import { ALONG_COLUMN, ALONG_ROW, IN_BOX } from "../../geometry/shape.ts";
import { BarrenDigits } from "../../logic/barren-digits.ts";
import { type Finder, type Finding, type Pattern, placing, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";

/** All of a digit's places in `base` lie in `cover` too, so the rest of `cover` cannot have it. */
interface Lock {
  digit: number;
  base: number;
  cover: number;
}

/** Adds the locks that rule something out, from some units to those that cross them on one side. */
function addLocks(
  grid: Grid,
  digits: number,
  first: number,
  count: number,
  side: number,
  locks: Lock[],
): void {
  const { places, shape } = grid;
  const { size } = shape;
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const digit = lowest(rest);
    for (let base = first; base < first + count; base++) {
      const own = places[base * 16 + digit]!;
      const cover = shape.unitOf(shape.cellAt(base, lowest(own | (1 << (size - 1)))), side);
      const strays = own & ~shape.shared(base, cover);
      const victims = places[cover * 16 + digit]! & ~shape.shared(cover, base);
      // No strays, some victims and several places, as one test: three would be mispredicted.
      if (((strays - 1) & -victims & -(own & (own - 1))) < 0) locks.push({ digit, base, cover });
    }
  }
}

const barrenFromBoxes = /* @__PURE__ */ new BarrenDigits();
const barrenFromLines = /* @__PURE__ */ new BarrenDigits();

/** From boxes to lines, or from lines to boxes. Columns come first, then rows, then diagonals. */
function findLocks(grid: Grid, fromBoxes: boolean): Lock[] {
  const locks: Lock[] = [];
  const { size, sides } = grid.shape;
  const barren = fromBoxes ? barrenFromBoxes : barrenFromLines;
  let digits = barren.freshIn(grid);
  if (fromBoxes) {
    addLocks(grid, digits, 2 * size, size, ALONG_COLUMN, locks);
    addLocks(grid, digits, 2 * size, size, ALONG_ROW, locks);
    for (let side = 3; side < sides; side++) addLocks(grid, digits, 2 * size, size, side, locks);
  } else {
    addLocks(grid, digits, size, size, 0, locks);
    addLocks(grid, digits, 0, size, 0, locks);
    addLocks(grid, digits, 3 * size, sides - 3, 0, locks);
  }
  for (let i = 0; i < locks.length; i++) digits &= ~(1 << locks[i]!.digit);
  barren.add(grid, digits);
  return locks;
}

function describe(grid: Grid, { digit, base, cover }: Lock): Pattern {
  const cells = grid.shape.cellsAt(base, grid.placesOf(base, digit));
  return {
    digits: [digit],
    units: { base: [base], cover: [cover] },
    cells: { pattern: cells },
    marks: { pattern: grid.marks(cells, 1 << digit) },
  };
}

function eliminations(grid: Grid, locks: Lock[], wanted: number): Finding[] {
  const found = [];
  for (let i = 0; i < locks.length && i < wanted; i++) found.push(elimination(grid, locks[i]!));
  return found;
}

function elimination(grid: Grid, lock: Lock): Finding {
  const { digit, base, cover } = lock;
  const { shape } = grid;
  const outside = grid.placesOf(cover, digit) & ~shape.shared(cover, base);
  const strikes = grid.marks(shape.cellsAt(cover, outside), 1 << digit);
  const technique = shape.sideOf(base) === IN_BOX ? "pointing" : "claiming";
  return striking(technique, strikes, () => describe(grid, lock));
}

/** Locks that leave the digit a single place in a neighbour of the base. */
function placements(grid: Grid, locks: Lock[]): Finding[] {
  const found = [];
  const { shape } = grid;
  for (let i = 0; i < locks.length; i++) {
    const lock = locks[i]!;
    const { digit, base, cover } = lock;
    const side = shape.sideOf(base);
    let rest = grid.placesOf(cover, digit) & ~shape.shared(cover, base);
    while (rest !== 0) {
      const target = shape.unitOf(shape.cellAt(cover, lowest(rest)), side);
      rest &= (rest - 1) & ~shape.shared(cover, target);
      const left = grid.placesOf(target, digit) & ~shape.shared(target, cover);
      if (sizeOf(left) === 1) found.push(placement(grid, lock, target, lowest(left)));
    }
  }
  return found;
}

function placement(grid: Grid, lock: Lock, target: number, place: number): Finding {
  const { digit, base, cover } = lock;
  const { shape } = grid;
  const technique = shape.sideOf(base) === IN_BOX ? "direct-pointing" : "direct-claiming";
  return placing(technique, markOf(shape.cellAt(target, place), digit), () => {
    const pattern = describe(grid, lock);
    const blocked = shape.cellsAt(target, shape.shared(target, cover));
    return {
      ...pattern,
      units: { ...pattern.units, target: [target] },
      marks: { ...pattern.marks, blocked: grid.marks(blocked, 1 << digit) },
    };
  });
}

export const pointing: Finder = (grid, wanted) => eliminations(grid, findLocks(grid, true), wanted);
export const claiming: Finder = (grid, wanted) =>
  eliminations(grid, findLocks(grid, false), wanted);
export const directPointing = (grid: Grid) => placements(grid, findLocks(grid, true));
export const directClaiming = (grid: Grid) => placements(grid, findLocks(grid, false));
