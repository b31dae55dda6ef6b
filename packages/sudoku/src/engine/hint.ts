import type { Puzzle } from "../board/puzzle.ts";
import { toStep } from "../logic/finding.ts";
import { climberOf, type LadderOptions } from "../logic/ladders.ts";
import { type Hint, mistakesIn } from "../logic/mistakes.ts";
import { gridOf, readPosition, type Position } from "./position.ts";
import { uniqueSolution } from "./problem.ts";

/**
 * The easiest next step from a game in progress, or the mistakes that must be undone first.
 * Throws `NoUniqueSolutionError`.
 */
export function hint(position: Position | Puzzle): Hint;
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `list.map(hint)` must go on compiling
export function hint(position: Position | Puzzle, options: LadderOptions | undefined): Hint;
export function hint(position: Position | Puzzle, options?: LadderOptions): Hint {
  const next = climberOf(options);
  const read = readPosition(position);
  const mistakes = mistakesIn(read, uniqueSolution(read.givens));
  if (mistakes) return mistakes;

  const grid = gridOf(read);
  const finding = next(grid, read.givens);
  if (finding) return { kind: "step", ...toStep(finding) };
  return { kind: grid.blanks === 0 ? "solved" : "beyond" };
}
