import { findPractice, findSteps, generate, levelOf, TECHNIQUES } from "ninedots-sudoku";
import type { Format, GenerateOptions } from "ninedots-sudoku";
import { type Kind, textOf, type VariantLevel } from "ninedots-sudoku/game";
import type { Answer, Call } from "./engine.ts";
import { libraryFor, type Position } from "./library.ts";
import { explainToEnd, reveal } from "./teacher/reveal.ts";

export type PuzzleRequest = GenerateOptions & { kind?: Kind };

const engine = {
  solve: async (puzzle: string) => (await libraryFor(puzzle)).solve(puzzle),
  findSolutions: async (puzzle: string) => (await libraryFor(puzzle)).findSolutions(puzzle),
  rate: async (puzzle: string) => (await libraryFor(puzzle)).rate(puzzle),
  explainToEnd: async (puzzle: string) => explainToEnd(await libraryFor(puzzle), puzzle),
  reveal: async (position: Position) => reveal(await libraryFor(position.puzzle), position),
  hint: async (position: Position) => (await libraryFor(position.puzzle)).hint(position),
  findPractice,
  findSteps,
  techniques: () => TECHNIQUES,

  async generate({ kind = "classic", ...options }: PuzzleRequest) {
    if (kind === "classic") {
      const { puzzle } = generate(options);
      return { puzzle, level: options.level ?? levelOf(puzzle) };
    }
    const level = options.level as VariantLevel;
    const made = (await import("./library-variants.ts")).generate({ ...options, kind, level });
    return { puzzle: textOf(made.puzzle), level };
  },

  /** `solutions` is null if the search was given up. */
  async examine(puzzle: string) {
    const library = await libraryFor(puzzle);
    const solutions = library.findSolutions(puzzle)?.length ?? null;
    return { solutions, level: solutions === 1 ? library.levelOf(puzzle) : null };
  },

  // The file formats load when first needed, which keeps the first game's download small.
  read: async (bytes: Uint8Array) => (await import("./engine-files.ts")).read(bytes),
  write: async (puzzle: string, format: Format) =>
    (await import("./engine-files.ts")).write(puzzle, format),
};
export type Engine = typeof engine;

onmessage = async ({ data: { id, name, args } }: MessageEvent<Call>) => {
  try {
    postMessage({ id, value: await Reflect.apply(engine[name], engine, args) } satisfies Answer);
  } catch (error) {
    postMessage({ id, error } satisfies Answer);
  }
};
