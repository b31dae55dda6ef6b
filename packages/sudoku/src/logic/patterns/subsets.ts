import { ALL_DIGITS, ALL_PLACES, lockedSets, lowest, membersOf, sizeOf, unionOf } from "../bits.ts";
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
  const candidates = new Array<number>(10).fill(0);
  for (const unit of SEARCH_ORDER) {
    if (grid.gaps[unit]! <= size) continue;
    for (let place = 0; place < 9; place++) candidates[place] = grid.digits[cellAt(unit, place)]!;
    for (const places of lockedSets(candidates, 0, size)) {
      const digits = unionOf(candidates, 0, places);
      if (unionOf(grid.places, unit * 16, digits) !== places)
        subsets.push({ unit, digits, places });
    }
  }
  return subsets;
}

function findHidden(grid: Grid, size: number): Subset[] {
  const subsets = [];
  for (const unit of SEARCH_ORDER) {
    if (grid.gaps[unit]! <= size) continue;
    for (const digits of lockedSets(grid.places, unit * 16, size)) {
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
export function* directHiddenSets(grid: Grid, size: 2 | 3): Iterable<Finding> {
  for (const set of findHidden(grid, size)) {
    for (let digit = 1; digit <= 9; digit++) {
      const places = grid.placesOf(set.unit, digit);
      const left = places & ~set.places;
      if (left === places || sizeOf(left) !== 1) continue;
      yield placing(DIRECT[size], markOf(cellAt(set.unit, lowest(left)), digit), () =>
        describe(grid, set, grid.marks(cellsAt(set.unit, set.places), 1 << digit)),
      );
    }
  }
}
