import { generate, type Level, rate, type Technique } from "ninedots-sudoku";
import { disguise, type Kind, textOf, type VariantLevel } from "ninedots-sudoku/game";
import { generateForPlay } from "ninedots-sudoku/generator";

export { generateForPlay };

/** One puzzle of a worksheet, in so many `copies`. A technique takes the level's place. */
export interface SheetRequest {
  kind: Kind;
  level: Level;
  technique?: Technique;
  seed: string;
  copies: number;
}

const TRIES = 40;

async function make({ kind, level, technique, seed }: SheetRequest) {
  if (kind === "classic")
    return technique ? generate({ technique, seed }) : generateForPlay(level, seed);
  const made = (await import("./library-variants.ts")).generate({
    kind,
    level: level as VariantLevel,
    seed,
  });
  return { ...made, puzzle: textOf(made.puzzle) };
}

/** The puzzle and its disguises. A killer has only sixteen, so those that must repeat lie far apart. */
export async function sheetPuzzle(request: SheetRequest) {
  const { puzzle, solution, rating } = await make(request);
  const { kind, technique, seed, copies } = request;
  // A disguise changes which of several equal steps comes first, and so perhaps the hardest.
  function isAsHard(disguised: string): boolean {
    if (kind !== "classic") return true;
    const rated = rate(disguised);
    return rated.rating === rating && (technique ?? rated.technique) === rated.technique;
  }
  const all = [{ puzzle, solution }];
  for (let turn = 0, misses = 0; all.length < copies && misses < TRIES; turn++) {
    const next = disguise(all[0]!, `${seed}/${turn}`);
    const isGood = all.every((one) => one.puzzle !== next.puzzle) && isAsHard(next.puzzle);
    if (isGood) all.push(next);
    misses = isGood ? 0 : misses + 1;
  }
  return Array.from({ length: copies }, (_, index) => all[index % all.length]!);
}
