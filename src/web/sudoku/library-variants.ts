import { variantOf } from "ninedots-sudoku/game";
import { applyStep, candidatesOf, explain, findSolutions, hint } from "ninedots-sudoku/variants";
import { levelOf, rate, SearchLimitError } from "ninedots-sudoku/variants";
import type { Position, Teaching } from "./library.ts";

export { generate } from "ninedots-sudoku/variants";

/** Every aid asks for the solution again, and a hard killer's takes a while. */
let latest: { puzzle: string; solutions: string[] | null } | undefined;

function solutionsOf(puzzle: string): string[] | null {
  if (latest?.puzzle === puzzle) return latest.solutions;
  try {
    latest = { puzzle, solutions: findSolutions(variantOf(puzzle)) };
  } catch (error) {
    if (!(error instanceof SearchLimitError)) throw error;
    latest = { puzzle, solutions: null };
  }
  return latest.solutions;
}

const read = (position: Position) => ({ ...position, puzzle: variantOf(position.puzzle) });

export const variants: Teaching = {
  solve: (puzzle) => solutionsOf(puzzle)?.[0] ?? null,
  findSolutions: solutionsOf,
  levelOf: (puzzle) => levelOf(variantOf(puzzle)),
  rate: (puzzle) => rate(variantOf(puzzle)),
  explain: (puzzle) => explain(variantOf(puzzle)),
  hint: (position) => hint(read(position)),
  candidatesOf: (position) => candidatesOf(read(position)),
  applyStep: (position, step) => ({ ...applyStep(read(position), step), puzzle: position.puzzle }),
};
