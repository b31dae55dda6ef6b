// What each level of each kind demands of a puzzle, and which level a puzzle fits.
import type { Problem } from "../engine/problem.ts";
import { rateUpTo } from "../engine/rate.ts";
import { CLASSIC, type Shape } from "../geometry/shape.ts";
import { type Kind, KIND, kindWith, type Level, LEVELS } from "../puzzle/kinds.ts";

export type DiggingOrder = "random" | "alternate" | "s-path" | "reading";

/** Both ends are included. */
type Range = readonly [number, number];

export interface Demands {
  /** The rating, in tenths. */
  tenths: Range;
  blanks: Range;
}

/** How a classic puzzle is dug, and how it looks then. */
export interface Recipe extends Demands {
  order: DiggingOrder;
  /** Givens in each row and column. */
  givens: Range;
}

export const RECIPES: Record<Level, Recipe> = {
  beginner: { blanks: [33, 33], order: "random", givens: [4, 8], tenths: [0, 12] },
  easy: { blanks: [43, 43], order: "random", givens: [4, 7], tenths: [15, 15] },
  medium: { blanks: [46, 49], order: "alternate", givens: [3, 6], tenths: [17, 28] },
  hard: { blanks: [51, 51], order: "s-path", givens: [2, 6], tenths: [30, 44] },
  maniac: { blanks: [54, 54], order: "reading", givens: [0, 6], tenths: [45, 73] },
};

export const LARGEST_CAGE = 5;

export const DEMANDS: Record<Kind, Partial<Record<Level, Demands>>> = {
  classic: RECIPES,
  "4x4": {
    easy: { tenths: [0, 23], blanks: [6, 6] },
    medium: { tenths: [0, 23], blanks: [9, 9] },
    hard: { tenths: [0, 23], blanks: [11, 12] },
  },
  "6x6": {
    easy: { tenths: [0, 12], blanks: [16, 18] },
    medium: { tenths: [15, 15], blanks: [22, 26] },
    hard: { tenths: [23, 44], blanks: [24, 29] },
  },
  "16x16": {
    easy: { tenths: [0, 15], blanks: [110, 120] },
    medium: { tenths: [23, 28], blanks: [135, 170] },
    hard: { tenths: [30, 44], blanks: [140, 175] },
  },
  diagonal: {
    easy: { tenths: [0, 15], blanks: [44, 48] },
    medium: { tenths: [23, 28], blanks: [52, 66] },
    hard: { tenths: [30, 44], blanks: [54, 68] },
  },
  jigsaw: {
    easy: { tenths: [0, 15], blanks: [42, 46] },
    medium: { tenths: [23, 28], blanks: [50, 66] },
    hard: { tenths: [30, 44], blanks: [52, 68] },
  },
  killer: {
    easy: { tenths: [0, 23], blanks: [57, 69] },
    medium: { tenths: [24, 30], blanks: [81, 81] },
    hard: { tenths: [31, 46], blanks: [81, 81] },
  },
};

export const isWithin = (value: number, [least, most]: Range) => value >= least && value <= most;

const countBlanks = (cells: Uint8Array) =>
  cells.reduce((count, value) => count + Number(!value), 0);

export function looksLike(cells: Uint8Array, recipe: Recipe): boolean {
  const givensIn = (line: readonly number[]) => line.filter((cell) => cells[cell]).length;
  const isSpread = (line: readonly number[]) => isWithin(givensIn(line), recipe.givens);
  return isWithin(countBlanks(cells), recipe.blanks) && CLASSIC.units.slice(0, 18).every(isSpread);
}

/** A killer of any level is caged all over, in small cages. Above easy, none gives a digit away. */
function hasItsCages({ cages, cellCount }: Shape, level: Level): boolean {
  const lengths = cages.map(({ cells }) => cells.length);
  const covered = lengths.reduce((sum, length) => sum + length, 0) === cellCount;
  const smallest = level === "easy" ? 1 : 2;
  return covered && lengths.every((length) => isWithin(length, [smallest, LARGEST_CAGE]));
}

/** The rating, in tenths, of a puzzle that is known to have a solution, if it meets the demands. */
export function tenthsWithin(problem: Problem, demands: Demands): number | undefined {
  if (!isWithin(countBlanks(problem.givens), demands.blanks)) return undefined;
  const tenths = rateUpTo(problem, demands.tenths[1]);
  return isWithin(tenths, demands.tenths) ? tenths : undefined;
}

/** Far more than a puzzle needs that fits a level. */
const EFFORT = 30_000_000;

/**
 * Whether a puzzle is of a kind, has one solution, and has the level's looks and rating. The work
 * is bounded: no technique above the level is tried, and only so many chains.
 */
export function fitsLevel(problem: Problem, level: Level): boolean {
  const { shape, givens } = problem;
  const kind = kindWith(shape);
  const demands = kind && KIND[kind].levels.includes(level) && DEMANDS[kind][level];
  if (!demands || !isWithin(countBlanks(givens), demands.blanks)) return false;
  if (kind === "classic" && !looksLike(givens, RECIPES[level])) return false;
  if (kind === "killer" && !hasItsCages(shape, level)) return false;
  return problem.solutions(EFFORT)?.length === 1 && tenthsWithin(problem, demands) !== undefined;
}

/** The level that a puzzle fits, if any. */
export const levelOf = (problem: Problem): Level | null =>
  LEVELS.find((level) => fitsLevel(problem, level)) ?? null;

/** The easiest level that allows this puzzle's rating, for any mix of rules. It must have one solution. */
export function nearestLevel(problem: Problem): Level {
  const { shape, givens } = problem;
  const own = kindWith(shape);
  const kind = own ?? (shape.cages.length > 0 ? "killer" : "diagonal");
  const { levels } = KIND[kind];
  const easier = levels.slice(0, -1).map((level) => DEMANDS[kind][level]!);
  const rating = rateUpTo(problem, easier[easier.length - 1]!.tenths[1]);
  // The levels of the other kinds go by their blanks too.
  const blanks = own && own !== "classic" ? countBlanks(givens) : 0;
  const index = easier.findIndex(
    (demands) => rating <= demands.tenths[1] && blanks <= demands.blanks[1],
  );
  return levels[index < 0 ? easier.length : index]!;
}
