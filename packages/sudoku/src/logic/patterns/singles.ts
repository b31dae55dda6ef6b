import { CELLS, PEERS, sees, UNITS } from "../../board/geometry.ts";
import { lowest, sizeOf } from "../bits.ts";
import { placing, type Finding, type Pattern } from "../finding.ts";
import { markOf, type Grid } from "../grid.ts";
import { BOX, cellAt, SEARCH_ORDER } from "../units.ts";

export function* lastValues(grid: Grid): Iterable<Finding> {
  for (let i = 0; i < 27; i++) {
    const unit = SEARCH_ORDER[i]!;
    if (grid.gaps[unit] !== 1) continue;
    const cell = UNITS[unit]!.cells.find((cell) => grid.values[cell] === 0)!;
    const digit = lowest(grid.digits[cell]!);
    yield placing("last-value", markOf(cell, digit), () => ({
      digits: [digit],
      units: { base: [unit] },
      cells: { pattern: [cell] },
    }));
  }
}

export function* hiddenSingles(grid: Grid): Iterable<Finding> {
  for (let i = 0; i < 27; i++) {
    const unit = SEARCH_ORDER[i]!;
    if (grid.gaps[unit] === 0) continue;
    for (let digit = 1; digit <= 9; digit++) {
      if (sizeOf(grid.placesOf(unit, digit)) === 1) yield hiddenSingle(grid, unit, digit);
    }
  }
}

function hiddenSingle(grid: Grid, unit: number, digit: number): Finding {
  const cell = cellAt(unit, lowest(grid.placesOf(unit, digit)));
  const technique = unit >= BOX ? "hidden-single-box" : "hidden-single-line";
  return placing(technique, markOf(cell, digit), () => {
    // Greedily, the few filled cells that between them shut the digit out of the other gaps.
    const placed = [...grid.values.keys()].filter((other) => grid.values[other] === digit);
    const witness = [];
    let open = UNITS[unit]!.cells.filter((other) => other !== cell && grid.values[other] === 0);
    for (;;) {
      const reach = placed.map((filled) => open.filter((gap) => sees(filled, gap)).length);
      if (Math.max(0, ...reach) === 0) break;
      const best = placed[reach.indexOf(Math.max(...reach))]!;
      witness.push(best);
      open = open.filter((gap) => !sees(best, gap));
    }
    return { ...describeSingle(cell, digit, witness, open.length === 0), units: { base: [unit] } };
  });
}

export function* nakedSingles(grid: Grid): Iterable<Finding> {
  for (let cell = 0; cell < CELLS; cell++)
    if (grid.count(cell) === 1) yield nakedSingle(grid, cell);
}

function nakedSingle(grid: Grid, cell: number): Finding {
  const digit = lowest(grid.digits[cell]!);
  return placing("naked-single", markOf(cell, digit), () => {
    const byDigit = new Map(PEERS[cell]!.map((peer) => [grid.values[peer]!, peer]));
    byDigit.delete(0);
    return describeSingle(cell, digit, [...byDigit.values()], byDigit.size === 8);
  });
}

function describeSingle(cell: number, digit: number, witness: number[], enough: boolean): Pattern {
  return {
    variant: enough ? "plain" : "after-eliminations",
    digits: [digit],
    cells: { pattern: [cell], witness: witness.sort((a, b) => a - b) },
  };
}
