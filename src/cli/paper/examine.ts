import type { Level } from "ninedots-sudoku";
import { open } from "ninedots-sudoku/engine";
import { shapeOf } from "ninedots-sudoku/game";
import { nearestLevel } from "ninedots-sudoku/generator";

export const FAULTS = {
  unsolvable: "has no solution",
  multiple: "has several solutions",
  undecided: "took the search to its limit of work",
};

export interface Examined {
  puzzle: string;
  /** Any one, if there are several. */
  solution?: string;
  fault?: keyof typeof FAULTS;
}

export function examine(puzzle: string): Examined {
  const { drawnOnly } = shapeOf(puzzle);
  if (drawnOnly) return { puzzle, solution: drawnOnly.solution };
  const solutions = open(puzzle).solutions();
  if (!solutions) return { puzzle, fault: "undecided" };
  const [solution, another] = solutions;
  return { puzzle, solution, fault: another ? "multiple" : solution ? undefined : "unsolvable" };
}

/** A puzzle that is drawn only has none. */
export const levelOf = (puzzle: string): Level | undefined =>
  shapeOf(puzzle).drawnOnly ? undefined : nearestLevel(open(puzzle));
