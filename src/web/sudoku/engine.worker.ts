import { type Format, levelOf, type Progress } from "ninedots-sudoku";
import { type Game, type Kind, type Lesson, textOf, type VariantLevel } from "ninedots-sudoku/game";
import { generateByShape, type ShapeOptions } from "ninedots-sudoku/generator";
import type { Answer, Call } from "./engine.ts";
import type { SheetRequest } from "./engine-orders.ts";
import { libraryFor, type Position } from "./library.ts";

export type PuzzleRequest = ShapeOptions & { kind?: Kind };

// These load when first needed, which keeps the first game's download small.
const teaching = () => import("./engine-teaching.ts");
const course = () => import("./engine-course.ts");
const orders = () => import("./engine-orders.ts");

const engine = {
  solve: async (puzzle: string) => (await libraryFor(puzzle)).solve(puzzle),
  findSolutions: async (puzzle: string) => (await libraryFor(puzzle)).findSolutions(puzzle),
  rate: async (puzzle: string) => (await libraryFor(puzzle)).rate(puzzle),

  /** Resolves once this puzzle's hints can be had without the server. */
  prepareHints: async (puzzle: string) => void (await (await teaching()).teachingFor(puzzle)),
  hint: async (position: Position) => (await teaching()).hint(position),
  reveal: async (position: Position) => (await teaching()).revealIn(position),
  path: async (puzzle: string) => (await course()).pathOf(puzzle),
  example: async (lesson: Lesson) => (await course()).exampleOf(lesson),
  practice: async (lesson: Lesson, seed: string) => (await course()).practiceOf(lesson, seed),
  lessonPuzzle: async (lesson: Lesson, seed: string) => (await course()).puzzleFor(lesson, seed),
  review: async (game: Game) => (await course()).review(game),
  strengths: async (games: Game[]) => (await course()).strengthsOf(games),

  async generate({ kind = "classic", ...options }: PuzzleRequest) {
    if (kind === "classic") {
      const { puzzle } =
        options.level === "hard"
          ? (await orders()).generateForPlay("hard", options.seed)
          : generateByShape(options);
      return { puzzle, level: options.level ?? levelOf(puzzle) };
    }
    const level = options.level as VariantLevel;
    const made = (await import("./library-variants.ts")).generate({ ...options, kind, level });
    return { puzzle: textOf(made.puzzle), level };
  },

  sheetPuzzle: async (request: SheetRequest) => (await orders()).sheetPuzzle(request),

  /** `solutions` is null if the search was given up. */
  async examine(puzzle: string) {
    const library = await libraryFor(puzzle);
    const solutions = library.findSolutions(puzzle)?.length ?? null;
    return { solutions, level: solutions === 1 ? library.levelOf(puzzle) : null };
  },

  read: async (bytes: Uint8Array) => (await import("./engine-files.ts")).read(bytes),
  write: async (puzzle: string, format: Format) =>
    (await import("./engine-files.ts")).write(puzzle, format),
  writeProgress: async (puzzle: string, progress: Progress) =>
    (await import("./engine-files.ts")).writeProgress(puzzle, progress),
};
export type Engine = typeof engine;

onmessage = async ({ data: { id, name, args } }: MessageEvent<Call>) => {
  try {
    postMessage({ id, value: await Reflect.apply(engine[name], engine, args) } satisfies Answer);
  } catch (error) {
    postMessage({ id, error } satisfies Answer);
  }
};
