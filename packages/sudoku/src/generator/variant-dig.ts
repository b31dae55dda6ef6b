import type { Problem } from "../engine/problem.ts";
import { nextFindings } from "../engine/rating-ladder.ts";
import { lineOf } from "../geometry/digits.ts";
import { apply, type Rung } from "../logic/finding.ts";
import { cellOf, Grid } from "../logic/grid.ts";
import type { Random } from "../puzzle/random.ts";
import { isSurelyImproper } from "../solver/variants/solve.ts";
import type { Demands } from "./levels.ts";

/** Whether steps up to `ceiling` bring a cell's digit back. With it, the puzzle is as it was. */
function comesBack(grid: Grid, rungs: readonly Rung[], cell: number, ceiling: number): boolean {
  while (grid.values[cell] === 0) {
    const findings = nextFindings(grid, rungs, ceiling, Infinity);
    if (findings.length === 0) return false;
    for (const finding of findings) {
      if (!finding.placement || grid.values[cellOf(finding.placement)] === 0) apply(grid, finding);
    }
  }
  return true;
}

/** The hardest single. Up to here, trying the steps is quicker than asking the solver first. */
const SINGLES = 23;

/** Empties cells in a random order, as long as the level's techniques can fill them again. */
export function digShape(
  { shape, ladder: { rungs } }: Problem,
  solution: number[],
  demands: Demands,
  random: Random,
): number[] {
  const { size, rules } = shape;
  const [fewest, most] = demands.blanks;
  const ceiling = demands.tenths[1];
  const values = [...solution];
  // A level that needs hard steps is reached only by digging as deep as it goes.
  let left = demands.tenths[0] > 0 ? most : fewest + random.below(most - fewest + 1);
  for (const cell of random.shuffled([...values.keys()])) {
    values[cell] = 0;
    const grid = Grid.of(values, shape);
    const stays =
      comesBack(grid, rungs, cell, Math.min(ceiling, SINGLES)) ||
      (ceiling > SINGLES &&
        !isSurelyImproper({ size, rules, givens: lineOf(grid.values) }) &&
        comesBack(grid, rungs, cell, ceiling));
    if (!stays) values[cell] = solution[cell]!;
    else if (--left === 0) break;
  }
  return values;
}
