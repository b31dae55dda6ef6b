import {
  KIND,
  kindOf,
  VARIANT_LEVELS,
  type VariantKind,
  type VariantLevel,
} from "../../puzzle/kinds.ts";
import { textOf, type Variant } from "../../puzzle/sudoku.ts";
import { blanksIn } from "../../geometry/shape.ts";
import { isWithin } from "../../generator/levels.ts";
import { rateGrid, startingGrid } from "../logic/rate.ts";
import { solver } from "../../solver/variants/solve.ts";
import { validate } from "../../puzzle/variant.ts";

/** Both ends are included. */
type Range = readonly [number, number];

export interface Demands {
  /** The rating, in tenths. */
  tenths: Range;
  blanks: Range;
}

const demands = (tenths: Range, blanks: Range): Demands => ({ tenths, blanks });

export const LARGEST_CAGE = 5;

export const DEMANDS: Record<VariantKind, Record<VariantLevel, Demands>> = {
  "4x4": {
    easy: demands([0, 23], [6, 6]),
    medium: demands([0, 23], [9, 9]),
    hard: demands([0, 23], [11, 12]),
  },
  "6x6": {
    easy: demands([0, 12], [16, 18]),
    medium: demands([15, 15], [22, 26]),
    hard: demands([23, 44], [24, 29]),
  },
  "16x16": {
    easy: demands([0, 15], [110, 120]),
    medium: demands([23, 28], [135, 170]),
    hard: demands([30, 44], [140, 175]),
  },
  diagonal: {
    easy: demands([0, 15], [44, 48]),
    medium: demands([23, 28], [52, 66]),
    hard: demands([30, 44], [54, 68]),
  },
  jigsaw: {
    easy: demands([0, 15], [42, 46]),
    medium: demands([23, 28], [50, 66]),
    hard: demands([30, 44], [52, 68]),
  },
  killer: {
    easy: demands([0, 23], [57, 69]),
    medium: demands([24, 30], [81, 81]),
    hard: demands([31, 46], [81, 81]),
  },
};

/** Far more than a puzzle needs that logic can solve. */
const EFFORT = 3_000_000;

/** Whether a puzzle has no solution or several, where a short search can tell. */
export const isSurelyImproper = (variant: Variant): boolean =>
  [0, 2].includes(solver().tryCount(variant, 2, EFFORT));

/** The rating of a puzzle that is known to have a solution, if it meets the demands. */
export function ratingWithin(variant: Variant, { tenths, blanks }: Demands): number | undefined {
  if (!isWithin(blanksIn(variant.givens), blanks)) return undefined;
  const { rating, lowerBound } = rateGrid(startingGrid(variant), tenths[1]);
  return !lowerBound && isWithin(Math.round(rating * 10), tenths) ? rating : undefined;
}

/** A killer of any level is caged all over, in small cages. Above easy, none gives a digit away. */
function hasItsCages({ cages = [], givens }: Variant, level: VariantLevel): boolean {
  const lengths = cages.map(({ cells }) => cells.length);
  const covered = lengths.reduce((sum, length) => sum + length, 0) === givens.length;
  const smallest = level === "easy" ? 1 : 2;
  return covered && lengths.every((length) => isWithin(length, [smallest, LARGEST_CAGE]));
}

/** Whether a puzzle is of a kind, has one solution, and meets the level. The work is bounded. */
export function fitsLevel(given: Variant, level: VariantLevel): boolean {
  const variant = validate(given);
  const kind = kindOf(textOf(variant));
  if (!kind || kind === "classic" || !VARIANT_LEVELS.includes(level)) return false;
  if (KIND[kind].rule === "cages" && !hasItsCages(variant, level)) return false;
  if (!isWithin(blanksIn(variant.givens), DEMANDS[kind][level].blanks)) return false;
  if (solver().tryCount(variant, 2, 10 * EFFORT) !== 1) return false;
  return ratingWithin(variant, DEMANDS[kind][level]) !== undefined;
}

/** The level that a puzzle fits, if any. */
export const levelOf = (variant: Variant): VariantLevel | null =>
  VARIANT_LEVELS.find((level) => fitsLevel(variant, level)) ?? null;

/** The easiest level that allows this puzzle's rating and blanks, for any mix of rules. It must have one solution. */
export function nearestLevel(variant: Variant): VariantLevel {
  const kind = kindOf(textOf(variant));
  const isKnown = kind !== null && kind !== "classic";
  const demands = DEMANDS[isKnown ? kind : variant.cages ? "killer" : "diagonal"];
  const { rating } = rateGrid(startingGrid(variant), demands.medium.tenths[1]);
  const allows = ({ tenths, blanks }: Demands) =>
    Math.round(rating * 10) <= tenths[1] && (!isKnown || blanksIn(variant.givens) <= blanks[1]);
  return VARIANT_LEVELS.find((level) => allows(demands[level])) ?? "hard";
}
