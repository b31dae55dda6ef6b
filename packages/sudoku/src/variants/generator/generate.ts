import { KIND, VARIANT_KINDS, VARIANT_LEVELS } from "../../game/kinds.ts";
import type { VariantKind, VariantLevel } from "../../game/kinds.ts";
import type { Variant } from "../../game/puzzle-text.ts";
import { lineOf } from "../../game/shape.ts";
import { GenerateError } from "../../generator/generate.ts";
import { Random } from "../../generator/random.ts";
import { layoutOf } from "../logic/rate.ts";
import { dig } from "./dig.ts";
import { fillGrid } from "./fill.ts";
import { DEMANDS, isSurelyImproper, ratingWithin } from "./levels.ts";
import { randomCages, randomRegions } from "./pieces.ts";

export interface GenerateOptions {
  kind: VariantKind;
  level: VariantLevel;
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

function attempt({ kind, level }: GenerateOptions, random: Random): Generated | undefined {
  const { size, rule } = KIND[kind];
  const demands = DEMANDS[kind][level];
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

function requireOneOf(what: string, choices: readonly string[], given: string): void {
  if (choices.includes(given)) return;
  throw new GenerateError(
    `The ${what} is one of ${choices.join(", ")}, not ${JSON.stringify(given)}`,
  );
}

/** A new puzzle with exactly one solution, which `explain` reaches. */
export function generate(options: GenerateOptions): Generated {
  requireOneOf("kind", VARIANT_KINDS, options?.kind);
  requireOneOf("level", VARIANT_LEVELS, options.level);
  // eslint-disable-next-line no-restricted-properties -- only to choose a seed when none is given
  const random = new Random(`${options.kind} ${options.level} ${options.seed ?? Math.random()}`);
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const generated = attempt(options, random);
    if (generated) return generated;
  }
  throw new GenerateError(`No such puzzle turned up in ${MAX_ATTEMPTS} attempts`);
}
