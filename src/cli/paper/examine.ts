import type { Level } from "ninedots-sudoku";
import { open } from "ninedots-sudoku/engine";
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
  const solutions = open(puzzle).solutions();
  if (!solutions) return { puzzle, fault: "undecided" };
  const [solution, another] = solutions;
  return { puzzle, solution, fault: another ? "multiple" : solution ? undefined : "unsolvable" };
}

export const levelOf = (puzzle: string): Level => nearestLevel(open(puzzle));
