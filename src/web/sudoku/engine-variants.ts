// The part of the worker that knows every rule. It loads with the first puzzle that is not classic.
import { open as openAny, type Problem } from "ninedots-sudoku/engine";

export { generateKind } from "ninedots-sudoku/generator";

/** A drawn-only puzzle has the solution that it carries, or none that is known. */
export function open(puzzle: string): Problem {
  const problem = openAny(puzzle);
  const { drawnOnly } = problem.shape;
  if (!drawnOnly) return problem;
  return { ...problem, solutions: () => (drawnOnly.solution ? [drawnOnly.solution] : null) };
}
