import { toCells, type Puzzle } from "../board/puzzle.ts";
import { apply } from "./finding.ts";
import { Grid } from "./grid.ts";
import { nextFinding } from "./ladder.ts";
import { TENTHS, type Technique } from "./techniques.ts";
import { uniqueSolution } from "./unique-solution.ts";

export interface Rating<Name = Technique> {
  rating: number;
  /** The hardest step's technique; `none` for a full grid, `beyond` where the techniques run out. */
  technique: Name | "none" | "beyond";
  /** Present where the techniques run out: the true rating is at least `rating`. */
  lowerBound?: true;
}

/** Where nested chains begin, the first family that is not implemented. */
const BEYOND = 95;

/** The hardest step on the easiest path. Throws `NoUniqueSolutionError`. */
export function rate(puzzle: Puzzle): Rating {
  const cells = toCells(puzzle);
  uniqueSolution(cells);
  return rateCells(cells);
}

/** The same for 81 values that are known to have one solution. */
export function rateCells(cells: Uint8Array): Rating {
  const grid = Grid.of(cells);
  let tenths = 0;
  let technique: Rating["technique"] = "none";
  for (let finding; (finding = nextFinding(grid)); apply(grid, finding)) {
    if (finding.tenths > tenths) ({ tenths, technique } = finding);
  }
  if (grid.blanks === 0) return { rating: tenths / 10, technique };
  return { rating: Math.max(tenths, BEYOND) / 10, technique: "beyond", lowerBound: true };
}

/** The most chain steps that a bounded rating takes. They alone cost more than a millisecond. */
const CHAIN_BUDGET = 60;

/** The rating in tenths; `Infinity` if that is above `ceiling` or takes more than the budget. */
export function rateUpTo(cells: Uint8Array, ceiling: number): number {
  const grid = Grid.of(cells);
  let tenths = 0;
  let chains = 0;
  for (let finding; (finding = nextFinding(grid, ceiling)); apply(grid, finding)) {
    tenths = Math.max(tenths, finding.tenths);
    if (finding.tenths >= TENTHS["x-cycle"] && ++chains > CHAIN_BUDGET) break;
  }
  return grid.blanks === 0 ? tenths : Infinity;
}
