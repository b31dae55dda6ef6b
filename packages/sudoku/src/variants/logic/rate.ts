import type { Variant } from "../../puzzle/sudoku.ts";
import { buildShape, digitsOf } from "../../geometry/shape.ts";
import { apply, stepOn } from "../../logic/finding.ts";
import { Grid } from "../../logic/grid.ts";
import { Layout } from "../../logic/layout.ts";
import type { Rating as RatingOf } from "../../engine/rate.ts";
import { NoUniqueSolutionError } from "../../engine/problem.ts";
import { findSolutions } from "../../solver/variants/solve.ts";
import type { SearchOptions } from "../../solver/variants/solver.ts";
import { nextFindings } from "./ladder.ts";
import type { Step, Technique } from "./techniques.ts";

export type Rating = RatingOf<Technique>;

/** Just above the hardest technique. */
const BEYOND = 55;

export const layoutOf = (variant: Variant): Layout => new Layout(buildShape(variant));
export const startingGrid = (variant: Variant): Grid =>
  Grid.of(digitsOf(variant.givens), layoutOf(variant));

export function uniqueSolution(variant: Variant, options?: SearchOptions): string {
  const [solution, another] = findSolutions(variant, options);
  if (solution && !another) return solution;
  throw new NoUniqueSolutionError(solution ? "multiple" : "unsolvable");
}

/** Plays a grid that has a solution as far as it goes with no step above `ceiling` tenths. */
export function rateGrid(grid: Grid, ceiling = Infinity): Rating {
  let tenths = 0;
  let technique: Rating["technique"] = "none";
  for (let finding; (finding = nextFindings(grid, ceiling)[0]); apply(grid, finding)) {
    if (finding.tenths > tenths) ({ tenths, technique } = finding);
  }
  if (grid.blanks === 0) return { rating: tenths / 10, technique };
  return { rating: BEYOND / 10, technique: "beyond", lowerBound: true };
}

/** The hardest step on the easiest path. Throws `NoUniqueSolutionError`. */
export function rate(variant: Variant, options?: SearchOptions): Rating {
  uniqueSolution(variant, options);
  return rateGrid(startingGrid(variant));
}

/**
 * The steps to the solution, the easiest first at each turn. Where the techniques run out, the
 * steps end short of it. Throws `NoUniqueSolutionError`.
 */
export function explain(variant: Variant, options?: SearchOptions): Step[] {
  uniqueSolution(variant, options);
  return stepsFrom(startingGrid(variant));
}

function stepsFrom(grid: Grid): Step[] {
  const steps = [];
  for (let finding; (finding = nextFindings(grid)[0]); apply(grid, finding)) {
    steps.push(stepOn(grid.layout, finding));
  }
  return steps;
}
