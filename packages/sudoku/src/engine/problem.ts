// What the engine works on: a puzzle, with the solver and the ladder that its rules need. Only the
// classic one is made here, so that classic Sudoku carries no other; open.ts makes any.
import { CLASSIC, type Shape } from "../geometry/shape.ts";
import type { Rung } from "../logic/finding.ts";
import type { Ties } from "../logic/ties.ts";
import { NoUniqueSolutionError, SearchLimitError } from "../puzzle/errors.ts";
import { solutionsOfCells } from "../solver/solve.ts";
import { CLASSIC_LADDER, type RatingLadder } from "./rating-ladder.ts";

export interface SearchOptions {
  /** How many checks of a rule the search may make: 10 to 30 million a second. */
  effort?: number;
}

export interface Problem {
  shape: Shape;
  /** A digit for each cell, or 0. */
  givens: Uint8Array;
  /** None, the only one, or two of several. Null if the search has used up its `effort`. */
  solutions(effort?: number): string[] | null;
  ladder: RatingLadder;
  /** The techniques that its rules add. */
  ruleRungs: readonly Rung[];
  /** If it has clues, what they allow between two cells. */
  ties?(): Ties;
}

export function classicProblem(givens: Uint8Array): Problem {
  const solutions = () => solutionsOfCells(givens);
  return { shape: CLASSIC, givens, solutions, ladder: CLASSIC_LADDER, ruleRungs: [] };
}

/** Throws `SearchLimitError` for a search that gave up. */
export function settled<Result>(result: Result | null): Result {
  if (result === null) throw new SearchLimitError();
  return result;
}

/** Throws `NoUniqueSolutionError` and `SearchLimitError`. */
export function uniqueSolution(problem: Problem, options?: SearchOptions): string {
  const [solution, another] = settled(problem.solutions(options?.effort));
  if (solution && !another) return solution;
  throw new NoUniqueSolutionError(solution ? "multiple" : "unsolvable");
}
