import { generate, type Level, rate, type Technique } from "ninedots-sudoku";
import { deckOf, faceOf, type Kind } from "ninedots-sudoku/game";
import { generateForPlay } from "ninedots-sudoku/generator";

export { generateForPlay };

/** One puzzle of a worksheet, in up to so many `copies`. A technique takes the level's place. */
export interface SheetRequest {
  kind: Kind;
  level: Level;
  technique?: Technique;
  seed: string;
  copies: number;
}

async function make({ kind, level, technique, seed }: SheetRequest) {
  if (kind !== "classic")
    return (await import("./engine-variants.ts")).generateKind(kind, level, seed);
  return technique ? generate({ technique, seed }) : generateForPlay(level, seed);
}

/** The puzzle and its disguises, each with another answer. */
export async function sheetPuzzle(request: SheetRequest) {
  const { puzzle, solution, rating } = await make(request);
  const { kind, technique, seed, copies } = request;
  // A disguise changes which of several equal steps comes first, and so perhaps the hardest.
  function isAsHard(disguised: string): boolean {
    if (kind !== "classic") return true;
    const rated = rate(disguised);
    return rated.rating === rating && (technique ?? rated.technique) === rated.technique;
  }
  const original = { puzzle, solution };
  return deckOf(original, seed, copies, isAsHard).map((card) => faceOf(original, seed, card));
}
