// The part of the worker that rates puzzles, and makes those that need more than the basic techniques.
import { generate, type Level, type Technique } from "ninedots-sudoku";
import { classicProblem, rate, toCells } from "ninedots-sudoku/engine";
import { deckOf, faceOf, type Kind } from "ninedots-sudoku/game";
import { generateForPlay, levelOf, type ShapeOptions } from "ninedots-sudoku/generator";

export { levelOf, rate };

export const openClassic = (puzzle: string) => classicProblem(toCells(puzzle));

/** One puzzle of a worksheet, in up to so many `copies`. A technique takes the level's place. */
export interface SheetRequest {
  kind: Kind;
  level: Level;
  technique?: Technique;
  seed: string;
  copies: number;
}

async function make(kind: Kind, level: Level, seed?: number | string, technique?: Technique) {
  if (kind !== "classic")
    return (await import("./engine-variants.ts")).generateKind(kind, level, seed);
  return technique ? generate({ technique, seed }) : generateForPlay(level, seed);
}

/** Of a level, or else a classic one with so many blanks. */
export async function newPuzzle(kind: Kind, options: ShapeOptions) {
  const { level, seed } = options;
  const { puzzle } = level ? await make(kind, level, seed) : generate(options);
  return { puzzle, level: level ?? levelOf(openClassic(puzzle)) };
}

/** The puzzle and its disguises, each with another answer. */
export async function sheetPuzzle(request: SheetRequest) {
  const { kind, level, technique, seed, copies } = request;
  const { puzzle, solution, rating } = await make(kind, level, seed, technique);
  // A disguise changes which of several equal steps comes first, and so perhaps the hardest.
  function isAsHard(disguised: string): boolean {
    if (kind !== "classic") return true;
    const rated = rate(openClassic(disguised));
    return rated.rating === rating && (technique ?? rated.technique) === rated.technique;
  }
  const original = { puzzle, solution };
  return deckOf(original, seed, copies, isAsHard).map((card) => faceOf(original, seed, card));
}
