import type { Level } from "ninedots-sudoku";
import { isClassic, variantOf } from "ninedots-sudoku/game";
import { nearestLevel, nearestVariantLevel } from "ninedots-sudoku/generator";
import { SearchLimitError } from "ninedots-sudoku/variants";
import { findSolutions } from "../puzzles.ts";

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
  try {
    const [solution, another] = findSolutions(puzzle);
    return { puzzle, solution, fault: another ? "multiple" : solution ? undefined : "unsolvable" };
  } catch (error) {
    if (error instanceof SearchLimitError) return { puzzle, fault: "undecided" };
    throw error;
  }
}

export const levelOf = (puzzle: string): Level =>
  isClassic(puzzle) ? nearestLevel(puzzle) : nearestVariantLevel(variantOf(puzzle));
