import {
  ALL_DIGITS,
  ALL_PLACES,
  nextLockedSet,
  lowest,
  membersOf,
  sizeOf,
  unionOf,
} from "../bits.ts";
import { placing, striking, type Finding, type Pattern } from "../finding.ts";
import { markOf, type Grid } from "../grid.ts";
import { cellAt, cellsAt, SEARCH_ORDER } from "../units.ts";

const NAKED = { 2: "naked-pair", 3: "naked-triple", 4: "naked-quad" } as const;
const HIDDEN = { 2: "hidden-pair", 3: "hidden-triple", 4: "hidden-quad" } as const;
const DIRECT = { 2: "direct-hidden-pair", 3: "direct-hidden-triple" } as const;

/** As many digits as places, in one unit, which therefore belong to each other. */
interface Subset {
  unit: number;
  digits: number;
  places: number;
}

function findNaked(grid: Grid, size: number): Subset[] {
  const subsets = [];
  const candidates = new Uint16Array(10);
  for (let i = 0; i < 27; i++) {
    const unit = SEARCH_ORDER[i]!;
    if (grid.gaps[unit]! <= size) continue;
    for (let place = 0; place < 9; place++) candidates[place] = grid.digits[cellAt(unit, place)]!;
    for (let places = 0; (places = nextLockedSet(candidates, 0, size, places));) {
      const digits = unionOf(candidates, 0, places);
      if (unionOf(grid.places, unit * 16, digits) !== places)
        subsets.push({ unit, digits, places });
    }
  }
  return subsets;
}

function findHidden(grid: Grid, size: number): Subset[] {
  const subsets = [];
  for (let i = 0; i < 27; i++) {
    const unit = SEARCH_ORDER[i]!;
    if (grid.gaps[unit]! <= size) continue;
    for (let digits = 0; (digits = nextLockedSet(grid.places, unit * 16, size, digits));) {
      const places = unionOf(grid.places, unit * 16, digits);
      const others = unionOf(grid.places, unit * 16, ALL_DIGITS & ~digits);
      if ((others & places) !== 0) subsets.push({ unit, digits, places });
    }
  }
  return subsets;
}

function describe(grid: Grid, { unit, digits, places }: Subset, blocked: number[] = []): Pattern {
  const cells = cellsAt(unit, places);
  return {
    digits: membersOf(digits),
    units: { base: [unit] },
    cells: { pattern: cells },
    marks: { pattern: grid.marks(cells, digits), blocked },
  };
}

export function nakedSets(grid: Grid, size: 2 | 3 | 4): Finding[] {
  return findNaked(grid, size).map((set) => {
    const strikes = grid.marks(cellsAt(set.unit, ALL_PLACES & ~set.places), set.digits);
    return striking(NAKED[size], strikes, () => describe(grid, set));
  });
}

export function hiddenSets(grid: Grid, size: 2 | 3 | 4): Finding[] {
  return findHidden(grid, size).map((set) => {
    const strikes = grid.marks(cellsAt(set.unit, set.places), ~set.digits);
    return striking(HIDDEN[size], strikes, () => describe(grid, set));
  });
}

/** Hidden sets that leave another digit a single place in their unit. */
export function directHiddenSets(grid: Grid, size: 2 | 3): Finding[] {
  const found = [];
  for (const set of findHidden(grid, size)) {
    for (let digit = 1; digit <= 9; digit++) {
      const places = grid.placesOf(set.unit, digit);
      const left = places & ~set.places;
      if (left !== places && sizeOf(left) === 1) found.push(placement(grid, size, set, digit));
    }
  }
  return found;
}

function placement(grid: Grid, size: 2 | 3, set: Subset, digit: number): Finding {
  const cell = cellAt(set.unit, lowest(grid.placesOf(set.unit, digit) & ~set.places));
  return placing(DIRECT[size], markOf(cell, digit), () =>
    describe(grid, set, grid.marks(cellsAt(set.unit, set.places), 1 << digit)),
  );
}
