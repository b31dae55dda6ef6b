// The worker's one way to a puzzle of any kind. The variants' code loads with the first that needs it.
import { findSolutions, type Level, levelOf, rate, solve } from "ninedots-sudoku";
import { isClassic } from "ninedots-sudoku/game";
import type { Hint, Rating, Step } from "ninedots-sudoku/variants";

export interface Position {
  puzzle: string;
  digits?: string | readonly number[];
  notes?: readonly (readonly number[])[];
}

export interface Library {
  solve(puzzle: string): string | null;
  /** None, the only one, or two. Null if the search was given up. */
  findSolutions(puzzle: string): string[] | null;
  levelOf(puzzle: string): Level | null;
  rate(puzzle: string): Rating;
}

export interface Teaching extends Library {
  explain(puzzle: string): Step[];
  hint(position: Position): Hint;
  candidatesOf(position: Position): number[][];
  applyStep(position: Position, step: Pick<Step, "placements" | "eliminations">): Position;
}

export const classic: Library = { solve, findSolutions, levelOf, rate };

export const libraryFor = async (puzzle: string): Promise<Library> =>
  isClassic(puzzle) ? classic : (await import("./library-variants.ts")).variants;
