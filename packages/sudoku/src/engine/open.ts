// Makes a problem of a puzzle of any kind. Whoever imports this carries every rule and both kernels.
import { digitsOf } from "../geometry/digits.ts";
import { readSudoku, shapeFor, type Sudoku } from "../puzzle/sudoku.ts";
import { type RuleName, RULES } from "../rules/table.ts";
import { solutionsOf } from "../solver/variants/solve.ts";
import { clueRungsOf } from "../techniques/clues/ladder.ts";
import { cluesOn, piecesOf } from "../techniques/clues/pieces.ts";
import { rungsOf } from "../techniques/rules/table.ts";
import { classicProblem, type Problem } from "./problem.ts";
import { ladderWith } from "./rating-ladder.ts";

/** A `shape` that is given must be the puzzle's. */
export function problemOf(sudoku: Sudoku, shape = shapeFor(sudoku)): Problem {
  const givens = Uint8Array.from(digitsOf(sudoku.givens));
  if (shape.isClassic) return classicProblem(givens);
  const ruleRungs = rungsOf(
    sudoku.rules.flatMap(({ name }) => RULES[name as RuleName].kind().techniques),
  );
  const clues = cluesOn(shape)?.clues;
  ruleRungs.push(...clueRungsOf(clues?.map(({ rule }) => rule) ?? []));
  // Every aid asks for the solution again, and a hard killer's takes a while.
  let known: { effort?: number; found: string[] | null } | undefined;
  function solutions(effort?: number): string[] | null {
    if (!known || (!known.found && known.effort !== effort))
      known = { effort, found: solutionsOf(sudoku, 2, effort) };
    return known.found;
  }
  const ties = clues && (() => piecesOf(shape).ties);
  return { shape, givens, solutions, ladder: ladderWith(ruleRungs), ruleRungs, ties };
}

let latest: { key: string; problem: Problem } | undefined;

/** Hints come one after another for the same puzzle, so its problem is kept under a key. */
export function keptProblem(key: string, read: () => Sudoku): Problem {
  if (latest?.key !== key) latest = { key, problem: problemOf(read()) };
  return latest.problem;
}

/** From a puzzle's text, which it takes on trust. */
export const open = (puzzle: string): Problem => keptProblem(puzzle, () => readSudoku(puzzle));
