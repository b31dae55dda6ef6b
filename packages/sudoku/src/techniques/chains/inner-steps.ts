import type { Finder, Finding } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import type { Technique } from "../../logic/techniques.ts";
import { fish } from "../patterns/fish.ts";
import { claiming, pointing } from "../patterns/intersections.ts";
import { hiddenSets, nakedSets } from "../patterns/subsets.ts";

/** A simple technique that applies only because an assumption has made the `premises` false. */
export interface InnerStep {
  technique: Technique;
  strikes: readonly number[];
  premises: number[];
}

const FINDERS: readonly Finder[] = [
  (grid, wanted) => [...pointing(grid, wanted), ...claiming(grid, wanted)],
  (grid) => hiddenSets(grid, 2),
  (grid) => nakedSets(grid, 2),
  (grid) => fish(grid, 2),
];

/** The steps of the first technique that has any in `grid`, which is `source` less some candidates. */
export function innerSteps(source: Grid, grid: Grid): InnerStep[] {
  for (const find of FINDERS) {
    const steps = [];
    for (const finding of find(grid, Infinity)) {
      const premises = premisesOf(source, finding);
      const technique = finding.technique as Technique;
      if (premises.length > 0) steps.push({ technique, strikes: finding.strikes, premises });
    }
    if (steps.length > 0) return steps;
  }
  return [];
}

/** The candidates of `source` that would spoil the pattern. */
function premisesOf(source: Grid, finding: Finding): number[] {
  const { digits, units: { base = [], cover = [] } = {}, cells } = finding.describe();
  const pattern = cells.pattern!;
  const mask = digits.reduce((all, digit) => all | (1 << digit), 0);
  if (finding.technique === "naked-pair") return source.marks(pattern, ~mask);
  const outside = base
    .flatMap((unit) => source.shape.units[unit]!)
    .filter(
      (cell) => !pattern.includes(cell) && !cover.some((unit) => source.shape.isIn(cell, unit)),
    );
  return source.marks(outside, mask);
}
