import { toCells, type Puzzle } from "../board/puzzle.ts";
import { climbBasics, FIRST_BEYOND, type Hardest } from "./basics.ts";
import { apply } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { nextFinding } from "./rating-ladder.ts";
import { CLASSIC_LAYOUT } from "../logic/layout.ts";
import { TENTHS, type Technique } from "../logic/techniques.ts";
import { uniqueSolution } from "./problem.ts";

export interface Rating<Name = Technique> {
  rating: number;
  /** The hardest step's technique; `none` for a full grid, `beyond` where the techniques run out. */
  technique: Name | "none" | "beyond";
  /** Present where the techniques run out: the true rating is at least `rating`. */
  lowerBound?: true;
}

/** Reused, as making a grid's typed arrays is a good part of rating an easy puzzle. */
const scratch = /* @__PURE__ */ new Grid();

/** Where nested chains begin, the first family that is not implemented. */
const BEYOND = 95;

/** The hardest step on the easiest path. Throws `NoUniqueSolutionError`. */
export function rate(puzzle: Puzzle): Rating {
  const cells = toCells(puzzle);
  uniqueSolution(cells);
  return rateCells(cells);
}

/** Goes as far as the steps within `ceiling` tenths lead, and stops at one chain more than `chains`. */
function climb(grid: Grid, ceiling: number, chains: number): Hardest {
  const hardest: Hardest = { tenths: 0, technique: "none" };
  for (;;) {
    climbBasics(grid, hardest, ceiling);
    const finding = nextFinding(grid, ceiling, FIRST_BEYOND);
    if (!finding) return hardest;
    const { tenths, technique } = finding;
    if (tenths > hardest.tenths) Object.assign(hardest, { tenths, technique });
    if (tenths >= TENTHS["x-cycle"] && --chains < 0) return hardest;
    apply(grid, finding);
  }
}

/** The rating of 81 values that are known to have one solution. */
export function rateCells(cells: Uint8Array): Rating {
  const grid = Grid.of(cells, CLASSIC_LAYOUT, scratch);
  const { tenths, technique } = climb(grid, Infinity, Infinity);
  if (grid.blanks === 0) return { rating: tenths / 10, technique };
  return { rating: Math.max(tenths, BEYOND) / 10, technique: "beyond", lowerBound: true };
}

/** The most chain steps that a bounded rating takes. They alone cost more than a millisecond. */
const CHAIN_BUDGET = 60;

/** The rating in tenths; `Infinity` if that is above `ceiling` or takes more than the budget. */
export function rateUpTo(cells: Uint8Array, ceiling: number): number {
  const grid = Grid.of(cells, CLASSIC_LAYOUT, scratch);
  const { tenths } = climb(grid, ceiling, CHAIN_BUDGET);
  return grid.blanks === 0 ? tenths : Infinity;
}
