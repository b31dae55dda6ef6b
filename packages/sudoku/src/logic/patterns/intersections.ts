import { lowest, sizeOf } from "../bits.ts";
import { placing, striking, type Finder, type Finding, type Pattern } from "../finding.ts";
import { markOf, type Grid } from "../grid.ts";
import { BOX, cellAt, cellsAt, COLUMN, isIn, ROW, unitOf } from "../units.ts";

/** All of a digit's places in `base` lie in `cover` too, so the rest of `cover` cannot have it. */
interface Lock {
  digit: number;
  base: number;
  cover: number;
}

/** For each set of places, whether two or more lie in one third (1) or one box column (2). */
const ALIGNED = /* @__PURE__ */ Uint8Array.from({ length: 512 }, (_, places) => {
  if (sizeOf(places) < 2) return 0;
  const first = lowest(places);
  if ((places & ~(0b111 << (first - (first % 3)))) === 0) return 1;
  return (places & ~(0b001_001_001 << (first % 3))) === 0 ? 2 : 0;
});

/** The locks that rule something out: from boxes to lines, or from lines to boxes. Columns first. */
function findLocks(grid: Grid, fromBoxes: boolean): Lock[] {
  const locks = [];
  const { places } = grid;
  for (let line = 2; line >= 1; line--) {
    const kind = fromBoxes ? BOX : line === 2 ? COLUMN : ROW;
    const side = fromBoxes ? line : 0;
    const alignment = fromBoxes ? line : 1;
    for (let digit = 1; digit <= 9; digit++) {
      for (let base = kind; base < kind + 9; base++) {
        const own = places[base * 16 + digit]!;
        if (ALIGNED[own] !== alignment) continue;
        const cover = unitOf(cellAt(base, lowest(own)), side);
        if (sizeOf(places[cover * 16 + digit]!) > sizeOf(own)) locks.push({ digit, base, cover });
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

function eliminations(grid: Grid, locks: Lock[], wanted: number): Finding[] {
  const found = [];
  for (let i = 0; i < locks.length && i < wanted; i++) found.push(elimination(grid, locks[i]!));
  return found;
}

function elimination(grid: Grid, lock: Lock): Finding {
  const { digit, base, cover } = lock;
  const strikes = [];
  for (let rest = grid.placesOf(cover, digit); rest !== 0; rest &= rest - 1) {
    const cell = cellAt(cover, lowest(rest));
    if (!isIn(cell, base)) strikes.push(markOf(cell, digit));
  }
  return striking(base >= BOX ? "pointing" : "claiming", strikes, () => describe(grid, lock));
}

/** Locks that leave the digit a single place in a neighbour of the base. */
function placements(grid: Grid, locks: Lock[]): Finding[] {
  const found = [];
  for (let i = 0; i < locks.length; i++) {
    const lock = locks[i]!;
    const { digit, base, cover } = lock;
    const side = base >= BOX ? 0 : base >= COLUMN ? 2 : 1;
    let tried = 1 << base;
    for (let rest = grid.placesOf(cover, digit); rest !== 0; rest &= rest - 1) {
      const target = unitOf(cellAt(cover, lowest(rest)), side);
      if ((tried & (1 << target)) !== 0) continue;
      tried |= 1 << target;
      let left = 0;
      for (let own = grid.placesOf(target, digit); own !== 0; own &= own - 1) {
        if (!isIn(cellAt(target, lowest(own)), cover)) left |= own & -own;
      }
      if (sizeOf(left) === 1) found.push(placement(grid, lock, target, lowest(left)));
    }
  }
  return found;
}

function placement(grid: Grid, lock: Lock, target: number, place: number): Finding {
  const { digit, base, cover } = lock;
  const technique = base >= BOX ? "direct-pointing" : "direct-claiming";
  return placing(technique, markOf(cellAt(target, place), digit), () => {
    const pattern = describe(grid, lock);
    const blocked = cellsFor(grid, target, digit).filter((cell) => isIn(cell, cover));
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
