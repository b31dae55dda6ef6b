// The engine as `ninedots/sudoku/variants` has it: a puzzle is a `Variant`, which each call checks.
import * as hints from "../engine/hint.ts";
import * as positions from "../engine/position.ts";
import * as ratings from "../engine/rate.ts";
import * as levels from "../generator/fits.ts";
import { canonicalText } from "../canonical/canonical.ts";
import { keptProblem, problemOf } from "../engine/open.ts";
import { type SearchOptions, settled } from "../engine/problem.ts";
import type { AnyStep } from "../logic/step.ts";
import type { AnyTechnique } from "../logic/techniques.ts";
import { type PictureOptions, positionSvg } from "../paper/picture.ts";
import type { VariantLevel } from "../puzzle/kinds.ts";
import { checked, sudokuOf, toSolve, validate } from "../puzzle/sudoku.ts";
import type { Variant } from "../rules/table.ts";
import { possibleDigits, type PossibleOptions } from "../solver/variants/possible.ts";
import { countOf, solutionsOf } from "../solver/variants/solve.ts";

export type Position = positions.Position<Variant>;
export type PlainPosition = positions.PlainPosition<Variant>;
export type Rating = ratings.Rating<AnyTechnique>;
type StepOptions = hints.LadderOptions & SearchOptions;

const opened = (variant: Variant) => problemOf(checked(variant));

function read(input: Position | Variant): positions.OpenPosition & { variant: Variant } {
  const isPosition = typeof input === "object" && input !== null && !("givens" in input);
  const { puzzle, digits, notes }: Position = isPosition ? input : { puzzle: input };
  const variant = validate(puzzle);
  // A step names a cage by its place in the list, so the same cages in another order are not the same.
  const problem = keptProblem(JSON.stringify(variant), () => sudokuOf(validate(variant)));
  return { variant, puzzle: problem, digits, notes };
}

/** How many solutions the puzzle has, counting no further than `limit`. Throws `SearchLimitError`. */
export function countSolutions(variant: Variant, limit = 2, options?: SearchOptions): number {
  if (!(limit >= 0 && (Number.isInteger(limit) || limit === Infinity))) {
    throw new RangeError(`The limit is a whole number, not ${limit}`);
  }
  const sudoku = limit ? toSolve(variant) : checked(variant);
  return limit && settled(countOf(sudoku, limit, options?.effort));
}

/** No solution, the only one, or two of several. */
export const findSolutions = (variant: Variant, options?: SearchOptions): string[] =>
  settled(solutionsOf(toSolve(variant), 2, options?.effort));

/** A solution (any one, if there are several), or null. */
export const solve = (variant: Variant, options?: SearchOptions): string | null =>
  settled(solutionsOf(toSolve(variant), 1, options?.effort))[0] ?? null;

/** For each cell, the digits that stand there in at least one solution. Throws `SearchLimitError`. */
export const candidatesInSolutions = (variant: Variant, options?: PossibleOptions): number[][] =>
  possibleDigits(toSolve(variant), options);

/** The hardest step on the easiest path. Throws `NoUniqueSolutionError`. */
export const rate = (variant: Variant, options?: SearchOptions): Rating =>
  ratings.rate(opened(variant), options);

/** The steps to the solution, or as far as the techniques lead. Throws `NoUniqueSolutionError`. */
export const explain = (variant: Variant, options?: StepOptions): AnyStep[] =>
  hints.explain(opened(variant), options);

/** The easiest next step of a game, or the mistakes to undo first. Throws `NoUniqueSolutionError`. */
export const hint = (position: Position | Variant, options?: StepOptions): hints.Hint =>
  hints.hint(read(position), options);

/** Each cell's candidates: what its peers allow, narrowed by its notes. None for a filled cell. */
export const candidatesOf = (position: Position | Variant): number[][] =>
  positions.candidatesOf(read(position));

/** The position after a step. */
export function applyStep(position: Position | Variant, step: positions.Changes): PlainPosition {
  const known = read(position);
  return { ...positions.applyStep(known, step), puzzle: known.variant };
}

/** Whether a puzzle is of one of this entry's kinds, has one solution, and meets the level. */
export function fitsLevel(variant: Variant, level: VariantLevel): boolean {
  const problem = opened(variant);
  return !problem.shape.isClassic && levels.fitsLevel(problem, level);
}

/** The level that a puzzle of one of this entry's kinds fits, if any. */
export function levelOf(variant: Variant): VariantLevel | null {
  const problem = opened(variant);
  return problem.shape.isClassic ? null : (levels.levelOf(problem) as VariantLevel | null);
}

/** One string for all puzzles that differ only by the relabelling, reordering and transposing that their rules allow. */
export const canonical = (variant: Variant): string => canonicalText(checked(variant));

/** A standalone picture of a puzzle, or of a game in progress. */
export const toSvg = (puzzle: Variant | Position, options?: PictureOptions): string =>
  positionSvg(read(puzzle), options);
