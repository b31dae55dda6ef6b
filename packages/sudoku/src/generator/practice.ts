import type { PlainPosition } from "../engine/position.ts";
import { nextFinding } from "../engine/rating-ladder.ts";
import { membersOf } from "../geometry/bits.ts";
import { CELLS, upTo } from "../geometry/cells.ts";
import { lineOf } from "../geometry/digits.ts";
import { CLASSIC } from "../geometry/shape.ts";
import { apply, type Finding, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import type { Step, StepVariant } from "../logic/step.ts";
import { type Technique, TENTHS } from "../logic/techniques.ts";
import { Random } from "../puzzle/random.ts";
import { directClaiming } from "../techniques/patterns/intersections.ts";
import { fillGrid } from "./fill.ts";
import { GenerateError } from "./generate.ts";
import { digOut } from "./order-search.ts";

/** A position whose notes hold every remaining candidate, and the step to find in it. */
export interface Practice extends PlainPosition {
  solution: string;
  step: Step;
}

const HARDEST = 45;
const MAX_PUZZLES = 20_000;
/** How often a puzzle that resists is worked through, with different digits given away. */
const WALKS = 12;

/**
 * A position in which a technique rated up to 4.5 is the easiest next step. Direct claiming is the
 * exception: wherever it applies, direct pointing does too. One seed gives one position.
 * A `variant` asks for one form of the technique.
 */
export function findPractice(
  technique: Technique,
  seed: number | string,
  { variant }: { variant?: StepVariant } = {},
): Practice {
  if (!(TENTHS[technique] <= HARDEST)) {
    throw new GenerateError(`Practice is for the techniques rated up to 4.5, not "${technique}"`);
  }
  const random = new Random(seed);
  for (let attempt = 0; attempt < MAX_PUZZLES; attempt++) {
    const solution = fillGrid(random);
    const minimal = digOut(solution, random.shuffled(upTo(CELLS)));
    for (let walk = 0; walk < WALKS; walk++) {
      const givens = minimal.slice();
      const grid = Grid.of(givens);
      const finding = walkTo({ technique, variant }, grid, () => {
        const gaps = [...givens.keys()].filter((cell) => grid.values[cell] === 0);
        const cell = gaps[random.below(gaps.length)]!;
        grid.place(cell, (givens[cell] = solution[cell]!));
      });
      if (finding) {
        return {
          puzzle: lineOf(givens),
          digits: lineOf(grid.values),
          notes: Array.from(grid.digits, membersOf),
          solution: lineOf(solution),
          step: stepOn(CLASSIC, finding) as Step,
        };
      }
      if (givens.every((value, cell) => value === minimal[cell])) break;
    }
  }
  throw new GenerateError(`No position for "${technique}" turned up in ${MAX_PUZZLES} puzzles`);
}

/** Solves until the technique comes up. Where something harder is needed, a digit is given away. */
function walkTo(
  { technique, variant }: { technique: Technique; variant?: StepVariant },
  grid: Grid,
  giveAway: () => void,
): Finding | undefined {
  while (grid.blanks > 0) {
    const finding = nextFinding(grid, TENTHS[technique]);
    const isSought = finding?.technique === technique;
    if (isSought && (!variant || stepOn(CLASSIC, finding).variant === variant)) return finding;
    if (technique === "direct-claiming" && finding?.technique === "direct-pointing") {
      const [claim] = directClaiming(grid);
      if (claim) return claim;
    }
    if (finding) apply(grid, finding);
    else giveAway();
  }
  return undefined;
}
