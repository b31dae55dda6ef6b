// The Sudoku engine, off the page's thread. Only what a first classic game needs is loaded at once.
import type { Format, Progress } from "ninedots-sudoku";
import { type Position, simdSolver } from "ninedots-sudoku/engine";
import { type Game, isClassic, type Kind, type Lesson } from "ninedots-sudoku/game";
import { generateIfBasic, type ShapeOptions } from "ninedots-sudoku/generator";
import { offer } from "../shell/workers.ts";
import type { SheetRequest } from "./engine-orders.ts";

export type PuzzleRequest = ShapeOptions & { kind?: Kind };

const variants = () => import("./engine-variants.ts");
const teaching = () => import("./engine-teaching.ts");
const course = () => import("./engine-course.ts");
const setting = () => import("./engine-setting.ts");
const orders = () => import("./engine-orders.ts");

const open = async (puzzle: string) =>
  isClassic(puzzle) ? (await orders()).openClassic(puzzle) : (await variants()).open(puzzle);
/** None, the only one, or two. Null if the search was given up. */
const solutionsOf = async (puzzle: string) =>
  (isClassic(puzzle) && simdSolver()?.find(puzzle, 2)) || (await open(puzzle)).solutions();
const opened = async (position: Position) => ({ ...position, puzzle: await open(position.puzzle) });

const engine = {
  solve: async (puzzle: string) => (await solutionsOf(puzzle))?.[0] ?? null,
  findSolutions: solutionsOf,
  rate: async (puzzle: string) => (await orders()).rate(await open(puzzle)),

  /** Resolves once this puzzle's hints can be had without the server. */
  prepareHints: async (puzzle: string) => void (await Promise.all([teaching(), open(puzzle)])),
  hint: async (position: Position) => (await teaching()).hint(await opened(position)),
  reveal: async (position: Position) => (await teaching()).reveal(await opened(position)),
  path: async (puzzle: string) => (await course()).pathOf(puzzle),
  example: async (lesson: Lesson) => (await course()).exampleOf(lesson),
  practice: async (lesson: Lesson, seed: string) => (await course()).practiceOf(lesson, seed),
  lessonPuzzle: async (lesson: Lesson, seed: string) => (await course()).puzzleFor(lesson, seed),
  review: async (game: Game) => (await course()).review(game),
  strengths: async (games: Game[]) => (await course()).strengthsOf(games),

  async generate({ kind = "classic", ...options }: PuzzleRequest) {
    const basic = kind === "classic" && generateIfBasic(options);
    if (basic) return { puzzle: basic.puzzle, level: options.level! };
    return (await orders()).newPuzzle(kind, options);
  },

  sheetPuzzle: async (request: SheetRequest) => (await orders()).sheetPuzzle(request),

  /** `solutions` is null if the search was given up. */
  async examine(puzzle: string) {
    const problem = await open(puzzle);
    const solutions = problem.solutions()?.length ?? null;
    return { solutions, level: solutions === 1 ? (await orders()).levelOf(problem) : null };
  },

  faultIn: async (puzzle: string) => (await setting()).faultIn(puzzle),
  possibleIn: async (puzzle: string) => (await setting()).possibleIn(puzzle),
  nearestLevel: async (puzzle: string) => (await setting()).nearestLevel(await open(puzzle)),

  read: async (bytes: Uint8Array) => (await import("./engine-files.ts")).read(bytes),
  write: async (puzzle: string, format: Format) =>
    (await import("./engine-files.ts")).write(puzzle, format),
  sudokuPadLink: async (puzzle: string) =>
    (await import("./engine-files.ts")).sudokuPadLink(puzzle),
  writeProgress: async (puzzle: string, progress: Progress) =>
    (await import("./engine-files.ts")).writeProgress(puzzle, progress),
};
export type Engine = typeof engine;

offer(engine);
