import { type Puzzle, toCells } from "../board/puzzle.ts";
import { apply, toStep } from "./finding.ts";
import { Grid } from "./grid.ts";
import { climberOf, type LadderOptions } from "./ladders.ts";
import type { Step } from "./step.ts";
import { uniqueSolution } from "../engine/problem.ts";

/**
 * The steps to the solution, the easiest first at each turn. Where the techniques run out, the
 * steps end short of it. Throws `NoUniqueSolutionError`.
 */
export function explain(puzzle: Puzzle): Step[];
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `list.map(explain)` must go on compiling
export function explain(puzzle: Puzzle, options: LadderOptions | undefined): Step[];
export function explain(puzzle: Puzzle, options?: LadderOptions): Step[] {
  const next = climberOf(options);
  const cells = toCells(puzzle);
  uniqueSolution(cells);
  const grid = Grid.of(cells);
  const steps = [];
  for (let finding; (finding = next(grid, cells)); apply(grid, finding))
    steps.push(toStep(finding));
  return steps;
}
