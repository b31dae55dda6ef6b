// The next step of a game, or all the steps of a puzzle, on either ladder.
import { placeOf } from "../geometry/cells.ts";
import { digitsOf } from "../geometry/digits.ts";
import { apply, type Finding, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import type { AnyStep, Candidate } from "../logic/step.ts";
import { type OpenPosition, readPosition } from "./position.ts";
import { type Problem, type SearchOptions, uniqueSolution } from "./problem.ts";
import { nextFindings } from "./rating-ladder.ts";
import { nextTaught } from "./teaching-ladder.ts";

export const LADDERS = ["rating", "teaching"] as const;
export type Ladder = (typeof LADDERS)[number];

export interface LadderOptions {
  /** `rating`, the default, is the order that ratings rest on. `teaching` is a person's. */
  ladder?: Ladder;
}

export type Hint<Kind = AnyStep> =
  | ({ kind: "step" } & Kind)
  /** The player's digits that are wrong. */
  | { kind: "wrong-digit"; mistakes: Candidate[] }
  /** The right digits that are missing from their cells' notes. */
  | { kind: "struck-candidate"; mistakes: Candidate[] }
  | { kind: "solved" }
  /** The techniques have run out. */
  | { kind: "beyond" };

export function isTeaching(options: LadderOptions | undefined): boolean {
  const ladder = options?.ladder ?? "rating";
  if (!LADDERS.includes(ladder)) {
    throw new RangeError(`There is no ladder "${ladder}"; choose ${LADDERS.join(" or ")}`);
  }
  return ladder === "teaching";
}

function climberOf(problem: Problem, options?: LadderOptions): (grid: Grid) => Finding | undefined {
  if (isTeaching(options)) return (grid) => nextTaught(problem, grid);
  return (grid) => nextFindings(grid, problem.ladder.rungs)[0];
}

/**
 * The easiest next step from a game in progress, or the mistakes that must be undone first.
 * Throws `NoUniqueSolutionError`.
 */
export function hint(position: OpenPosition, options?: LadderOptions & SearchOptions): Hint {
  const { puzzle } = position;
  const next = climberOf(puzzle, options);
  const { values, notes, grid } = readPosition(position);
  const wrong: Candidate[] = [];
  const struck: Candidate[] = [];
  digitsOf(uniqueSolution(puzzle, options)).forEach((digit, cell) => {
    const [value, noted] = [values[cell]!, notes[cell]!];
    const at = (digit: number) => ({ ...placeOf(cell, puzzle.shape.size), digit });
    if (value !== 0 && value !== digit) wrong.push(at(value));
    if (value === 0 && noted !== 0 && (noted & (1 << digit)) === 0) struck.push(at(digit));
  });
  if (wrong.length > 0) return { kind: "wrong-digit", mistakes: wrong };
  if (struck.length > 0) return { kind: "struck-candidate", mistakes: struck };

  const finding = next(grid);
  if (finding) return { kind: "step", ...stepOn(puzzle.shape, finding) };
  return { kind: grid.blanks === 0 ? "solved" : "beyond" };
}

/**
 * The steps to the solution, the easiest first at each turn. Where the techniques run out, the
 * steps end short of it. Throws `NoUniqueSolutionError`.
 */
export function explain(problem: Problem, options?: LadderOptions & SearchOptions): AnyStep[] {
  const next = climberOf(problem, options);
  uniqueSolution(problem, options);
  const grid = Grid.of(problem.givens, problem.shape);
  const steps = [];
  for (let finding; (finding = next(grid)); apply(grid, finding))
    steps.push(stepOn(problem.shape, finding));
  return steps;
}
