import { classicProblem } from "../engine/problem.ts";
import { rateUpTo, ratingOf } from "../engine/rate.ts";
import { lineOf } from "../geometry/digits.ts";
import { isTeachingOnly, type Technique, TENTHS } from "../logic/techniques.ts";
import type { Level } from "../puzzle/kinds.ts";
import { countCells } from "../solver/solve.ts";
import type { Judge } from "./dig.ts";
import { looksLike } from "./fits.ts";
import {
  generateByShape,
  type Generated,
  randomFor,
  readRequest,
  type ShapeOptions,
} from "./generate.ts";
import { OrderSearch } from "./order-search.ts";
import { isOrdered, meets, type OrderOptions, type Reach, readOrder, tooRare } from "./order.ts";
import { randomShuffle } from "./shuffle.ts";

export interface GenerateOptions extends ShapeOptions, OrderOptions<Technique> {}

/** What a pattern's size or a chain's length may add to its technique's rating, in tenths. */
const growthOf = (tenths: number) => (tenths < 45 ? 0 : tenths < 65 ? 4 : 12);

/** Direct claiming is left out: wherever it applies, direct pointing does too. */
const reach = (): Reach =>
  new Map(
    (Object.entries(TENTHS) as [Technique, number][])
      .filter(([technique]) => !isTeachingOnly(technique) && technique !== "direct-claiming")
      .map(([technique, tenths]) => [technique, [tenths, tenths + growthOf(tenths)]]),
  );

/** The techniques that `generate` can be asked for, from the easiest. */
export const hardestSteps = (): Technique[] => [...reach().keys()] as Technique[];

/** A walk takes longer the higher it may climb. Each limit is some tens of seconds. */
const walksUpTo = (tenths: number) =>
  tenths < 45 ? 300_000 : tenths < 65 ? 120_000 : tenths < 75 ? 30_000 : 6_000;

/** Digging a grid costs about as much as this many walks. */
const WALKS_PER_GRID = 4;

const rate: Judge["rate"] = (cells, ceiling) =>
  ceiling === Infinity
    ? Math.round(ratingOf(classicProblem(cells)).rating * 10)
    : rateUpTo(classicProblem(cells), ceiling);

/** A new puzzle with exactly one solution. */
export function generate(options: GenerateOptions): Generated {
  if (!isOrdered(options)) return generateByShape(options, { countCells, rate });
  const isShaped = options.level !== undefined || options.blanks !== undefined;
  const { recipe, symmetry } = readRequest(isShaped ? options : { ...options, blanks: 1 });
  const order = readOrder(options, reach(), recipe.tenths);
  const random = randomFor(options.seed);
  const search = new OrderSearch(order, symmetry, random);
  const limit = walksUpTo(order.tenths[1]);
  for (let grids = 0, work; (work = search.walks + grids * WALKS_PER_GRID) < limit; grids++) {
    options.onProgress?.(work / limit);
    const found = search.attempt(isShaped ? recipe : undefined);
    if (!found || (isShaped && !looksLike(found, recipe))) continue;
    // Shuffling changes which of several equal steps comes first, and so perhaps the rating.
    const shuffle = randomShuffle(symmetry, random);
    const puzzle = shuffle(found);
    const { rating, technique, lowerBound } = ratingOf(classicProblem(puzzle));
    if (lowerBound || !meets(order, technique, Math.round(rating * 10))) continue;
    return { puzzle: lineOf(puzzle), solution: lineOf(shuffle(search.solution)), rating };
  }
  throw tooRare();
}

/** Left to itself, `hard` gives nine puzzles in ten from the top third of its ratings. */
const HARD_RATINGS = [
  [3, 3],
  [3.2, 3.2],
  [3.4, 3.4],
  [3.6, 3.8],
  [4, 4.1],
  [4.2, 4.4],
] as const;

/** A puzzle of a level, for a player. Hard ones are spread over the level's whole band. */
export function generateForPlay(level: Level, seed?: number | string): Generated {
  if (level !== "hard") return generate({ level, seed });
  const rating = HARD_RATINGS[randomFor(seed).below(HARD_RATINGS.length)];
  return generate({ level, rating, seed });
}
