// What would hold up other requests if it ran on the main thread.
import { generateMaze } from "ninedots-pacman";
import type { Level } from "ninedots-sudoku";
import { open } from "ninedots-sudoku/engine";
import { deckOf, type Kind, type Played, shapeOf } from "ninedots-sudoku/game";
import { fitsLevel, generateKind, levelOf } from "ninedots-sudoku/generator";

export { replayWithFeats } from "ninedots-pacman";
export { readLooseJson } from "./loose-json.ts";
export { writeCsv, writeXlsx } from "./sheet-files.ts";
export { generate } from "ninedots-sudoku";

/** A puzzle of any kind, as its text. The level is one of that kind's. */
export const generatePuzzle = ({ kind, level, seed }: { kind: Kind; level: Level; seed: string }) =>
  generateKind(kind, level, seed);

type Order = { original: { puzzle: string; solution: string }; seed: string; count: number };
export const deal = ({ original, seed, count }: Order) => deckOf(original, seed, count);

export const generateMazes = (seeds: string[]): string[][] =>
  seeds.map((seed) => [...generateMaze(seed).rows]);

/** Under a second. Every puzzle that fits a level takes far less. */
const EFFORT = 10_000_000;

/** Null for a puzzle with no solution or with several, and for one that takes too long to tell. */
export function uniqueSolution(puzzle: string): string | null {
  const solutions = open(puzzle).solutions(EFFORT);
  return solutions?.length === 1 ? solutions[0]! : null;
}

/** Null unless the puzzle has exactly one solution, or is drawn only and carries its own. */
export function examine(puzzle: string) {
  const { drawnOnly } = shapeOf(puzzle);
  if (drawnOnly) return drawnOnly.solution ? { solution: drawnOnly.solution, level: null } : null;
  const solution = uniqueSolution(puzzle);
  return solution === null ? null : { solution, level: levelOf(open(puzzle)) };
}

export const fits = ({ puzzle, level }: { puzzle: string; level: Level }): boolean =>
  fitsLevel(open(puzzle), level);

/** How each technique went in a game that is over. Only the threads that review load the course. */
export async function strengthsOf(game: Played) {
  const { review, strengthsIn } = await import("ninedots-sudoku/course");
  return strengthsIn([review(game)]).map(({ lesson, found, missed }) => ({
    lesson,
    found,
    missed,
  }));
}

/** Shows that a thread works. */
export function ping(): void {}
