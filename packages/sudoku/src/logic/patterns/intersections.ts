import { lowest, sizeOf } from "../bits.ts";
import { placing, striking, type Finding, type Pattern } from "../finding.ts";
import { markOf, type Grid } from "../grid.ts";
import { BOX, cellAt, cellsAt, COLUMN, isIn, ROW, unitOf } from "../units.ts";

/** All of a digit's places in `base` lie in `cover` too, so the rest of `cover` cannot have it. */
interface Lock {
  digit: number;
  base: number;
  cover: number;
}

/** For each set of places, whether two or more lie in one third (bit 1) or one box column (bit 2). */
const ALIGNED = /* @__PURE__ */ Uint8Array.from({ length: 512 }, (_, places) => {
  if (sizeOf(places) < 2) return 0;
  const first = lowest(places);
  if ((places & ~(0b111 << (first - (first % 3)))) === 0) return 1;
  return (places & ~(0b001_001_001 << (first % 3))) === 0 ? 2 : 0;
});

/** Adds the locks that rule something out, from bases of one kind to covers on one side of them. */
function addLocks(locks: Lock[], grid: Grid, kind: number, side: number): void {
  const { places } = grid;
  const alignment = side === 2 ? 2 : 1;
  for (let digit = 1; digit <= 9; digit++) {
    for (let base = kind; base < kind + 9; base++) {
      const own = places[base * 16 + digit]!;
      if (ALIGNED[own] !== alignment) continue;
      const cover = unitOf(cellAt(base, lowest(own)), side);
      if (sizeOf(places[cover * 16 + digit]!) > sizeOf(own)) locks.push({ digit, base, cover });
    }
  }
}

function findLocks(grid: Grid, fromBoxes: boolean): Lock[] {
  const locks: Lock[] = [];
  addLocks(locks, grid, fromBoxes ? BOX : COLUMN, fromBoxes ? 2 : 0);
  addLocks(locks, grid, fromBoxes ? BOX : ROW, fromBoxes ? 1 : 0);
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

function elimination(grid: Grid, lock: Lock): Finding {
  const { digit, base, cover } = lock;
  const strikes = [];
  for (const cell of cellsFor(grid, cover, digit)) {
    if (!isIn(cell, base)) strikes.push(markOf(cell, digit));
  }
  return striking(base >= BOX ? "pointing" : "claiming", strikes, () => describe(grid, lock));
}

/** Locks that leave the digit a single place in a neighbour of the base. */
function placements(grid: Grid, locks: Lock[]): Finding[] {
  const found = [];
  for (const lock of locks) {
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

export const pointing = (grid: Grid) => findLocks(grid, true).map((l) => elimination(grid, l));
export const claiming = (grid: Grid) => findLocks(grid, false).map((l) => elimination(grid, l));
export const directPointing = (grid: Grid) => placements(grid, findLocks(grid, true));
export const directClaiming = (grid: Grid) => placements(grid, findLocks(grid, false));
