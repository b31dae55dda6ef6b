// Which level a puzzle fits.
import type { Problem } from "../engine/problem.ts";
import { rateUpTo } from "../engine/rate.ts";
import { CLASSIC, type Shape } from "../geometry/shape.ts";
import { KIND, kindWith, type Level, LEVELS, sizeAt } from "../puzzle/kinds.ts";
import { type Demands, DEMANDS, isWithin, LARGEST_CAGE, type Recipe, RECIPES } from "./levels.ts";

export const countBlanks = (cells: Uint8Array): number => cells.filter((value) => !value).length;

/** How many givens each row of a classic puzzle has, and then each column. */
export const givensByLine = (cells: Uint8Array): number[] =>
  CLASSIC.units.slice(0, 18).map((line) => line.filter((cell) => cells[cell]).length);

export const looksLike = (cells: Uint8Array, { blanks, givens }: Recipe): boolean =>
  isWithin(countBlanks(cells), blanks) &&
  givensByLine(cells).every((count) => isWithin(count, givens));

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
  if (shape.size !== sizeAt(kind, level)) return false;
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
