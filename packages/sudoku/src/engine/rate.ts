// How hard a puzzle is: its hardest step on the rating ladder.
import { apply } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { type AnyTechnique, type Technique, TENTHS } from "../logic/techniques.ts";
import { classicGrid, climbBasics, type Hardest } from "./basics.ts";
import { type Problem, type SearchOptions, uniqueSolution } from "./problem.ts";
import { CLASSIC_LADDER, nextFindings } from "./rating-ladder.ts";

export interface Rating<Name = Technique> {
  rating: number;
  /** The hardest step's technique; `none` for a full grid, `beyond` where the techniques run out. */
  technique: Name | "none" | "beyond";
  /** Present where the techniques run out: the true rating is at least `rating`. */
  lowerBound?: true;
}

/** The rungs of the ladder that follow those of basics.ts. */
const AFTER_BASICS = /* @__PURE__ */ CLASSIC_LADDER.rungs.slice(
  /* @__PURE__ */ CLASSIC_LADDER.rungs.findIndex(
    ({ techniques }) => techniques[0] === "skyscraper",
  ),
);

/**
 * Goes as far as the steps within `ceiling` tenths lead, and stops at one chain more than `chains`.
 * The puzzle must have a solution.
 */
function climb({ shape, givens, ladder }: Problem, ceiling = Infinity, chains = Infinity) {
  const { isClassic } = shape;
  const grid = Grid.of(givens, shape, isClassic ? classicGrid : undefined);
  const hardest: Hardest = { tenths: 0, technique: "none" };
  for (;;) {
    if (isClassic) climbBasics(grid, hardest, ceiling);
    const finding = nextFindings(grid, isClassic ? AFTER_BASICS : ladder.rungs, ceiling)[0];
    if (!finding) break;
    const { tenths, technique } = finding;
    if (tenths > hardest.tenths) Object.assign(hardest, { tenths, technique });
    if (tenths >= TENTHS["x-cycle"] && --chains < 0) break;
    apply(grid, finding);
  }
  return { tenths: hardest.tenths, technique: hardest.technique, isSolved: grid.blanks === 0 };
}

/** The rating of a puzzle that is known to have one solution. */
export function ratingOf(problem: Problem): Rating<AnyTechnique> {
  const { tenths, technique, isSolved } = climb(problem);
  if (isSolved) return { rating: tenths / 10, technique };
  const rating = Math.max(tenths, problem.ladder.beyond) / 10;
  return { rating, technique: "beyond", lowerBound: true };
}

/** The hardest step on the easiest path. Throws `NoUniqueSolutionError`. */
export function rate(problem: Problem, options?: SearchOptions): Rating<AnyTechnique> {
  uniqueSolution(problem, options);
  return ratingOf(problem);
}

/** The most chain steps that a bounded rating takes. They alone cost more than a millisecond. */
const CHAIN_BUDGET = 60;

/** The rating in tenths; `Infinity` if that is above `ceiling` or takes more than the budget. */
export function rateUpTo(problem: Problem, ceiling: number): number {
  const { tenths, isSolved } = climb(problem, ceiling, CHAIN_BUDGET);
  return isSolved ? tenths : Infinity;
}
