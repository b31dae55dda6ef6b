import { rateBasics } from "../engine/basics.ts";
import { lineOf } from "../geometry/digits.ts";
import { TENTHS } from "../logic/techniques.ts";
import { type Level, LEVELS } from "../puzzle/kinds.ts";
import { Random } from "../puzzle/random.ts";
import { simdSolver } from "../solver/solver.ts";
import { dig, type Judge } from "./dig.ts";
import { fillGrid } from "./fill.ts";
import { isWithin, type Recipe, RECIPES } from "./levels.ts";
import { randomShuffle } from "./shuffle.ts";
import { SYMMETRIES, type Symmetry } from "./symmetry.ts";

export interface ShapeOptions {
  /** Give this or `blanks`. */
  level?: Level;
  /** Exactly this many blanks: 1 to 60, or to 57 with a symmetry. */
  blanks?: number;
  /** One seed gives one puzzle on every platform. Without it, each call gives a new puzzle. */
  seed?: number | string;
  symmetry?: Symmetry;
}

export interface Generated {
  /** 81 cells, with `.` for a blank. */
  puzzle: string;
  solution: string;
  /** As `rate` gives it. */
  rating: number;
}

/** The request to `generate` cannot be met. */
export class GenerateError extends Error {
  override readonly name = "GenerateError";
}

const MAX_ATTEMPTS = 50_000;
const LEVEL_OR_BLANKS = "Give either a level or a number of blanks";

export function readRequest(options: ShapeOptions): { recipe: Recipe; symmetry: Symmetry } {
  if (!options) throw new GenerateError(LEVEL_OR_BLANKS);
  const { symmetry = "none" } = options;
  if (!SYMMETRIES.includes(symmetry)) {
    throw new GenerateError(`The symmetry is one of ${SYMMETRIES.join(", ")}, not "${symmetry}"`);
  }
  return { recipe: recipeOf(options, symmetry), symmetry };
}

// eslint-disable-next-line no-restricted-properties -- only to choose a seed when none is given
export const randomFor = (seed?: number | string): Random => new Random(seed ?? Math.random());

/** A new puzzle of a level, or with so many blanks. */
export function generateByShape(options: ShapeOptions, judge: Judge): Generated {
  const { recipe, symmetry } = readRequest(options);
  const random = randomFor(options.seed);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const solution = fillGrid(random);
    const dug = dig(solution, recipe, symmetry, random, judge);
    if (!dug) continue;
    // Shuffling changes which of several equal steps comes first, and so perhaps the rating.
    const shuffle = randomShuffle(symmetry, random);
    const puzzle = shuffle(dug);
    const tenths = judge.rate(puzzle, recipe.tenths[1]);
    if (!isWithin(tenths, recipe.tenths)) continue;
    return { puzzle: lineOf(puzzle), solution: lineOf(shuffle(solution)), rating: tenths / 10 };
  }
  throw new GenerateError(`No such puzzle turned up in ${MAX_ATTEMPTS} attempts`);
}

/** This carries only the basic techniques and the kernel with SIMD. Where they will not do, it gives nothing. */
export function generateIfBasic(options: ShapeOptions): Generated | undefined {
  const isBasic = readRequest(options).recipe.tenths[1] < TENTHS.skyscraper;
  const solver = isBasic && simdSolver();
  if (!solver) return undefined;
  return generateByShape(options, { countCells: solver.countCells.bind(solver), rate: rateBasics });
}

function recipeOf({ level, blanks }: ShapeOptions, symmetry: Symmetry): Recipe {
  if (level !== undefined && blanks === undefined) {
    // Easy needs seven rows of five blanks. Mirrored, each takes a given from the middle column.
    if (level === "easy" && symmetry === "mirror") {
      throw new GenerateError("No mirrored puzzle has 43 blanks and four givens in every line");
    }
    if (LEVELS.includes(level)) return RECIPES[level];
    throw new GenerateError(`The level is one of ${LEVELS.join(", ")}, not "${level}"`);
  }
  if (level !== undefined || blanks === undefined) {
    throw new GenerateError(LEVEL_OR_BLANKS);
  }
  const most = symmetry === "none" ? 60 : 57;
  if (!Number.isInteger(blanks) || blanks < 1 || blanks > most) {
    const kind = symmetry === "none" ? "A puzzle" : "A symmetric puzzle";
    throw new GenerateError(`${kind} can have 1 to ${most} blanks, not ${blanks}`);
  }
  return { blanks: [blanks, blanks], order: "random", givens: [0, 9], tenths: [0, Infinity] };
}
