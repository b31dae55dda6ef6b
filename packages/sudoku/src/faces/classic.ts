// The engine as `ninedots/sudoku` has it: a puzzle is a `Board` or 81 cells, and types name only what a classic grid has.
import * as steps from "../engine/find-steps.ts";
import * as hints from "../engine/hint.ts";
import * as positions from "../engine/position.ts";
import * as ratings from "../engine/rate.ts";
import * as levels from "../generator/fits.ts";
import { type Puzzle, toCells } from "../board/puzzle.ts";
import { canonicalText } from "../canonical/canonical.ts";
import { classicProblem } from "../engine/problem.ts";
import { columnOf, rowOf } from "../geometry/cells.ts";
import { lineOf } from "../geometry/digits.ts";
import type { Step } from "../logic/step.ts";
import type { Technique } from "../logic/techniques.ts";
import { type PictureOptions, positionSvg } from "../paper/picture.ts";
import type { Level } from "../puzzle/kinds.ts";

export type Hint = hints.Hint<Step>;
/** The player's digits may be a board too. */
export type Position = positions.Position<Puzzle, Puzzle>;

const opened = (puzzle: Puzzle) => classicProblem(toCells(puzzle));

/** A board's locked cells are its givens, and the others are the player's. */
function read(input: Position | Puzzle): positions.OpenPosition {
  const isPosition = typeof input === "object" && input !== null && "puzzle" in input;
  const { puzzle, digits = puzzle, notes }: Position = isPosition ? input : { puzzle: input };
  const isGiven = (cell: number) =>
    typeof puzzle === "string" || puzzle[rowOf(cell)]![columnOf(cell)]!.locked;
  return {
    puzzle: classicProblem(toCells(puzzle).map((value, cell) => (isGiven(cell) ? value : 0))),
    digits: Array.isArray(digits) ? digits : [...toCells(digits as Puzzle)],
    notes,
  };
}

/** The hardest step on the easiest path. Throws `NoUniqueSolutionError`. */
export const rate = (puzzle: Puzzle) => ratings.rate(opened(puzzle)) as ratings.Rating;

/** The steps to the solution, or as far as the techniques lead. Throws `NoUniqueSolutionError`. */
export const explain = (puzzle: Puzzle, options?: hints.LadderOptions) =>
  hints.explain(opened(puzzle), options) as Step[];

/** The easiest next step of a game, or the mistakes to undo first. Throws `NoUniqueSolutionError`. */
export const hint = (position: Position | Puzzle, options?: hints.LadderOptions) =>
  hints.hint(read(position), options) as Hint;

/** Every instance of a technique in a position, whether or not something easier is there. */
export const findSteps = (
  position: Position | Puzzle,
  technique: Technique,
  options?: hints.LadderOptions,
) => steps.findSteps(read(position), technique, options) as Step[];

/** Each cell's candidates: what the digits allow, narrowed by its notes. None for a filled cell. */
export const candidatesOf = (position: Position | Puzzle): number[][] =>
  positions.candidatesOf(read(position));

/** The position after a step. */
export function applyStep(
  position: Position | Puzzle,
  step: positions.Changes,
): positions.PlainPosition {
  const next = positions.applyStep(read(position), step);
  return { ...next, puzzle: lineOf(next.puzzle.givens) };
}

/** Whether a puzzle has one solution, and the level's blanks, spread of givens and rating. */
export const fitsLevel = (puzzle: Puzzle, level: Level): boolean =>
  levels.fitsLevel(opened(puzzle), level);

/** The level that a puzzle fits, if any. */
export const levelOf = (puzzle: Puzzle): Level | null => levels.levelOf(opened(puzzle));

/** One puzzle that stands for all that differ only by relabelling, reordering lines or transposing. */
export const canonical = (puzzle: Puzzle): string =>
  canonicalText({ size: 9, givens: lineOf(toCells(puzzle)), rules: [] });

/** A standalone picture of a puzzle, or of a game in progress. */
export const toSvg = (puzzle: Puzzle | Position, options?: PictureOptions): string =>
  positionSvg(read(puzzle), options);
