import { lowest, sizeOf } from "../../geometry/bits.ts";
import { placing, type Finding, type Pattern } from "../../logic/finding.ts";
import { markOf, type Grid } from "../../logic/grid.ts";

export function lastValues(grid: Grid, wanted: number): Finding[] {
  const found = [];
  const { searchOrder } = grid.shape;
  for (let i = 0; i < searchOrder.length && found.length < wanted; i++) {
    if (grid.gaps[searchOrder[i]!] === 1) found.push(lastValue(grid, searchOrder[i]!));
  }
  return found;
}

function lastValue(grid: Grid, unit: number): Finding {
  let place = 0;
  while (grid.values[grid.shape.cellAt(unit, place)] !== 0) place++;
  const cell = grid.shape.cellAt(unit, place);
  const digit = lowest(grid.digits[cell]!);
  return placing("last-value", markOf(cell, digit), () => ({
    digits: [digit],
    units: { base: [unit] },
    cells: { pattern: [cell] },
  }));
}

export function hiddenSingles(grid: Grid, wanted: number): Finding[] {
  const found = [];
  const { places, gaps } = grid;
  const { searchOrder } = grid.shape;
  for (let i = 0; i < searchOrder.length && found.length < wanted; i++) {
    const unit = searchOrder[i]!;
    if (gaps[unit] === 0) continue;
    for (let digit = 1; digit <= grid.shape.size; digit++) {
      if (sizeOf(places[unit * 16 + digit]!) === 1) found.push(hiddenSingle(grid, unit, digit));
    }
  }
  return found;
}

function hiddenSingle(grid: Grid, unit: number, digit: number): Finding {
  const cell = grid.shape.cellAt(unit, lowest(grid.placesOf(unit, digit)));
  const technique = grid.shape.sideOf(unit) === 0 ? "hidden-single-box" : "hidden-single-line";
  return placing(technique, markOf(cell, digit), () => {
    // Greedily, the few filled cells that between them shut the digit out of the other gaps.
    const placed = [...grid.values.keys()].filter((other) => grid.values[other] === digit);
    const witness = [];
    let open = grid.shape.units[unit]!.filter(
      (other) => other !== cell && grid.values[other] === 0,
    );
    for (;;) {
      const reach = placed.map(
        (filled) => open.filter((gap) => grid.shape.sees(filled, gap)).length,
      );
      if (Math.max(0, ...reach) === 0) break;
      const best = placed[reach.indexOf(Math.max(...reach))]!;
      witness.push(best);
      open = open.filter((gap) => !grid.shape.sees(best, gap));
    }
    return { ...describeSingle(cell, digit, witness, open.length === 0), units: { base: [unit] } };
  });
}

export function nakedSingles(grid: Grid, wanted: number): Finding[] {
  const found = [];
  for (let cell = 0; cell < grid.shape.cellCount && found.length < wanted; cell++) {
    if (grid.count(cell) === 1) found.push(nakedSingle(grid, cell));
  }
  return found;
}

function nakedSingle(grid: Grid, cell: number): Finding {
  const digit = lowest(grid.digits[cell]!);
  return placing("naked-single", markOf(cell, digit), () => {
    const byDigit = new Map(grid.shape.peers[cell]!.map((peer) => [grid.values[peer]!, peer]));
    byDigit.delete(0);
    return describeSingle(cell, digit, [...byDigit.values()], byDigit.size === grid.shape.size - 1);
  });
}

function describeSingle(cell: number, digit: number, witness: number[], enough: boolean): Pattern {
  return {
    variant: enough ? "plain" : "after-eliminations",
    digits: [digit],
    cells: { pattern: [cell], witness: witness.sort((a, b) => a - b) },
  };
}
