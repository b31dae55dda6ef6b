// What would hold up other requests if it ran on the main thread.
import { generateMaze } from "ninedots-pacman";
import { countSolutions, fitsLevel, type Level, levelOf, solve } from "ninedots-sudoku";
import { deckOf, isClassic, type Kind, textOf, variantOf } from "ninedots-sudoku/game";
import { generateForPlay } from "ninedots-sudoku/generator";
import * as variants from "ninedots-sudoku/variants";

export { replayWithFeats } from "ninedots-pacman";
export { generate } from "ninedots-sudoku";

/** A puzzle of any kind, as its text. The level is one of that kind's. */
export function generatePuzzle({ kind, level, seed }: { kind: Kind; level: Level; seed: string }) {
  if (kind === "classic") return generateForPlay(level, seed);
  const made = variants.generate({ kind, level: level as variants.Level, seed });
  return { ...made, puzzle: textOf(made.puzzle) };
}

type Order = { original: { puzzle: string; solution: string }; seed: string; count: number };
export const deal = ({ original, seed, count }: Order) => deckOf(original, seed, count);

export const generateMazes = (seeds: string[]): string[][] =>
  seeds.map((seed) => [...generateMaze(seed).rows]);

/** Under a second. Every puzzle that fits a level takes far less. */
const SEARCH = { effort: 10_000_000 };

/** Null for a puzzle with no solution or with several, and for one that takes too long to tell. */
export function uniqueSolution(puzzle: string): string | null {
  if (isClassic(puzzle)) return countSolutions(puzzle) === 1 ? solve(puzzle) : null;
  try {
    const solutions = variants.findSolutions(variantOf(puzzle), SEARCH);
    return solutions.length === 1 ? solutions[0]! : null;
  } catch (error) {
    if (error instanceof variants.SearchLimitError) return null;
    throw error;
  }
}

/** Null unless the puzzle has exactly one solution. */
export function examine(puzzle: string) {
  const solution = uniqueSolution(puzzle);
  if (solution === null) return null;
  return {
    solution,
    level: isClassic(puzzle) ? levelOf(puzzle) : variants.levelOf(variantOf(puzzle)),
  };
}

export function fits({ puzzle, level }: { puzzle: string; level: Level }): boolean {
  if (isClassic(puzzle)) return fitsLevel(puzzle, level);
  return variants.fitsLevel(variantOf(puzzle), level as variants.Level);
}

/** Shows that a thread works. */
export function ping(): void {}
