import { lowest, membersOf, sizeOf, unionOf } from "../../geometry/bits.ts";
import { candidatesIn, chosenMembers, chosenSets, listChoices } from "../../logic/choices.ts";
import { placing, striking, type Finding, type Pattern } from "../../logic/finding.ts";
import { markOf, type Grid } from "../../logic/grid.ts";

const NAKED = { 2: "naked-pair", 3: "naked-triple", 4: "naked-quad" } as const;
const HIDDEN = { 2: "hidden-pair", 3: "hidden-triple", 4: "hidden-quad" } as const;
const DIRECT = { 2: "direct-hidden-pair", 3: "direct-hidden-triple" } as const;

/** As many digits as places, in one unit, which therefore belong to each other. */
interface Subset {
  unit: number;
  digits: number;
  places: number;
}

function findNaked(grid: Grid, size: number, fewestGaps: number): Subset[] {
  const subsets = [];
  const { shape } = grid;
  for (let i = 0; i < shape.searchOrder.length; i++) {
    const unit = shape.searchOrder[i]!;
    if (grid.gaps[unit]! < fewestGaps) continue;
    const count = listChoices(candidatesIn(grid, unit), 0, shape.size, size);
    for (let j = 0; j < count; j++) {
      const places = chosenSets[j]!;
      const digits = chosenMembers[j]!;
      if (unionOf(grid.places, unit * 16, digits) !== places)
        subsets.push({ unit, digits, places });
    }
  }
  return subsets;
}

function findHidden(grid: Grid, size: number, fewestGaps: number): Subset[] {
  const subsets = [];
  const { shape } = grid;
  for (let i = 0; i < shape.searchOrder.length; i++) {
    const unit = shape.searchOrder[i]!;
    if (grid.gaps[unit]! < fewestGaps) continue;
    const count = listChoices(grid.places, unit * 16 + 1, shape.size, size);
    for (let j = 0; j < count; j++) {
      const digits = chosenSets[j]! << 1;
      const places = chosenMembers[j]!;
      const others = unionOf(grid.places, unit * 16, shape.allDigits & ~digits);
      if ((others & places) !== 0) subsets.push({ unit, digits, places });
    }
  }
  return subsets;
}

function describe(grid: Grid, { unit, digits, places }: Subset, blocked: number[] = []): Pattern {
  const cells = grid.shape.cellsAt(unit, places);
  return {
    digits: membersOf(digits),
    units: { base: [unit] },
    cells: { pattern: cells },
    marks: { pattern: grid.marks(cells, digits), blocked },
  };
}

export function nakedSets(grid: Grid, size: 2 | 3 | 4, fewestGaps = size + 1): Finding[] {
  return findNaked(grid, size, fewestGaps).map((set) => {
    const strikes = grid.marks(
      grid.shape.cellsAt(set.unit, grid.shape.allPlaces & ~set.places),
      set.digits,
    );
    return striking(NAKED[size], strikes, () => describe(grid, set));
  });
}

export function hiddenSets(grid: Grid, size: 2 | 3 | 4, fewestGaps = size + 1): Finding[] {
  return findHidden(grid, size, fewestGaps).map((set) => {
    const strikes = grid.marks(grid.shape.cellsAt(set.unit, set.places), ~set.digits);
    return striking(HIDDEN[size], strikes, () => describe(grid, set));
  });
}

/** Hidden sets that leave another digit a single place in their unit. */
export function directHiddenSets(grid: Grid, size: 2 | 3, fewestGaps = size + 1): Finding[] {
  const found = [];
  for (const set of findHidden(grid, size, fewestGaps)) {
    for (let digit = 1; digit <= grid.shape.size; digit++) {
      const places = grid.placesOf(set.unit, digit);
      const left = places & ~set.places;
      if (left !== places && sizeOf(left) === 1) found.push(placement(grid, size, set, digit));
    }
  }
  return found;
}

function placement(grid: Grid, size: 2 | 3, set: Subset, digit: number): Finding {
  const cell = grid.shape.cellAt(set.unit, lowest(grid.placesOf(set.unit, digit) & ~set.places));
  return placing(DIRECT[size], markOf(cell, digit), () =>
    describe(grid, set, grid.marks(grid.shape.cellsAt(set.unit, set.places), 1 << digit)),
  );
}
