import { KIND, VARIANT_KINDS, VARIANT_LEVELS } from "../puzzle/kinds.ts";
import type { VariantKind, VariantLevel } from "../puzzle/kinds.ts";
import type { Variant } from "../puzzle/sudoku.ts";
import { lineOf } from "../geometry/shape.ts";
import { GenerateError, randomFor } from "./generate.ts";
import { isOrdered, meets, type OrderOptions, readOrder, tooRare } from "./order.ts";
import { Random } from "../puzzle/random.ts";
import { layoutOf, rateGrid, startingGrid } from "../variants/logic/rate.ts";
import type { Technique } from "../variants/logic/techniques.ts";
import { dig } from "./variant-dig.ts";
import { fillGrid } from "./variant-fill.ts";
import {
  DEMANDS,
  type Demands,
  isSurelyImproper,
  ratingWithin,
} from "../variants/generator/levels.ts";
import { randomCages, randomRegions } from "./pieces.ts";
import { reachOf } from "../variants/generator/reach.ts";

export interface GenerateOptions extends OrderOptions<Technique> {
  kind: VariantKind;
  /** May be left out if a rating or a technique is given. */
  level?: VariantLevel;
  /** One seed gives one puzzle on every platform. Without it, each call gives a new puzzle. */
  seed?: number | string;
}

export interface Generated {
  puzzle: Variant;
  solution: string;
  /** As `rate` gives it. */
  rating: number;
}

const MAX_ATTEMPTS = 50_000;

/** A cage's size is drawn from these. */
const CAGE_LENGTHS: Record<VariantLevel, number[]> = {
  easy: [2, 2, 2, 3, 3],
  medium: [2, 2, 2, 2, 3, 3, 3, 4],
  hard: [2, 2, 3, 3, 3, 4, 4, 5],
};

function attempt(
  kind: VariantKind,
  level: VariantLevel,
  demands: Demands,
  random: Random,
): Generated | undefined {
  const { size, rule } = KIND[kind];
  let puzzle: Variant = { size, givens: ".".repeat(size * size) };
  if (rule === "diagonals") puzzle.diagonals = true;
  if (rule === "regions") puzzle.regions = randomRegions(size, random);
  let layout = layoutOf(puzzle);
  const solution = fillGrid(layout, random);
  if (!solution) return undefined;
  if (rule === "cages") {
    puzzle.cages = randomCages(solution, CAGE_LENGTHS[level], random);
    if (!puzzle.cages) return undefined;
    layout = layoutOf(puzzle);
  }
  if (demands.blanks[0] < solution.length) puzzle = dig(puzzle, layout, solution, demands, random);
  if (isSurelyImproper(puzzle)) return undefined;
  const rating = ratingWithin(puzzle, demands);
  return rating === undefined ? undefined : { puzzle, solution: lineOf(solution), rating };
}

function requireOneOf(what: string, choices: readonly string[], given?: string): void {
  if (choices.includes(given!)) return;
  throw new GenerateError(
    `The ${what} is one of ${choices.join(", ")}, not ${JSON.stringify(given)}`,
  );
}

/** Larger grids take longer. Each limit is some tens of seconds at most. */
const ORDER_ATTEMPTS = { 4: 5000, 6: 20_000, 9: 2500, 16: 100 };

function toOrder(options: GenerateOptions): Generated {
  const { kind, level: asked } = options;
  const band = asked && DEMANDS[kind][asked].tenths;
  const order = readOrder(options, reachOf(kind), band);
  const level =
    asked ??
    VARIANT_LEVELS.find((one) => order.tenths[1] <= DEMANDS[kind][one].tenths[1]) ??
    "hard";
  const { size, rule } = KIND[kind];
  // With no level to meet, the digging goes as deep as it can.
  const isDug = !asked && (rule !== "cages" || level === "easy");
  const blanks = isDug ? ([1, size * size] as const) : DEMANDS[kind][level].blanks;
  const random = randomFor(options.seed);
  for (let attempts = 0; attempts < ORDER_ATTEMPTS[size]; attempts++) {
    options.onProgress?.(attempts / ORDER_ATTEMPTS[size]);
    const generated = attempt(kind, level, { tenths: order.tenths, blanks }, random);
    if (!generated) continue;
    const { technique, rating } = rateGrid(startingGrid(generated.puzzle));
    if (meets(order, technique, Math.round(rating * 10))) return generated;
  }
  throw tooRare();
}

/** A new puzzle with exactly one solution, which `explain` reaches. */
export function generate(options: GenerateOptions): Generated {
  requireOneOf("kind", VARIANT_KINDS, options?.kind);
  if (options.level !== undefined || !isOrdered(options))
    requireOneOf("level", VARIANT_LEVELS, options.level);
  if (isOrdered(options)) return toOrder(options);
  const { kind, level } = options as Required<GenerateOptions>;
  // eslint-disable-next-line no-restricted-properties -- only to choose a seed when none is given
  const random = new Random(`${kind} ${level} ${options.seed ?? Math.random()}`);
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const generated = attempt(kind, level, DEMANDS[kind][level], random);
    if (generated) return generated;
  }
  throw new GenerateError(`No such puzzle turned up in ${MAX_ATTEMPTS} attempts`);
}
