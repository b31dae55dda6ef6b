import { problemOf } from "../engine/open.ts";
import { ratingOf } from "../engine/rate.ts";
import { ladderWith } from "../engine/rating-ladder.ts";
import { lineOf } from "../geometry/digits.ts";
import { type AnyTechnique, type Technique, TENTHS } from "../logic/techniques.ts";
import {
  hasClues,
  KIND,
  VARIANT_KINDS,
  VARIANT_LEVELS,
  type VariantKind,
  type VariantLevel,
} from "../puzzle/kinds.ts";
import { Random } from "../puzzle/random.ts";
import { sudokuOf } from "../puzzle/sudoku.ts";
import { RULES, type Variant } from "../rules/table.ts";
import { isSurelyImproper } from "../solver/variants/solve.ts";
import { clueRungsOf } from "../techniques/clues/ladder.ts";
import { rungsOf } from "../techniques/rules/table.ts";
import { withClues } from "./clue-dig.ts";
import { tenthsWithin } from "./fits.ts";
import { GenerateError, randomFor } from "./generate.ts";
import { type Demands, DEMANDS } from "./levels.ts";
import { isOrdered, meets, type OrderOptions, type Reach, readOrder, tooRare } from "./order.ts";
import { randomCages, randomRegions } from "./pieces.ts";
import { digShape } from "./variant-dig.ts";
import { fillShape } from "./variant-fill.ts";

export interface VariantOptions extends OrderOptions<AnyTechnique> {
  kind: VariantKind;
  /** May be left out if a rating or a technique is given. */
  level?: VariantLevel;
  /** One seed gives one puzzle on every platform. Without it, each call gives a new puzzle. */
  seed?: number | string;
}

export interface GeneratedVariant {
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
): GeneratedVariant | undefined {
  if (hasClues(kind)) return withClues(kind, level, demands, random);
  const { size, rule } = KIND[kind];
  const puzzle: Variant = { size, givens: ".".repeat(size * size) };
  if (rule === "diagonals") puzzle.diagonals = true;
  if (rule === "regions") puzzle.regions = randomRegions(size, random);
  let problem = problemOf(sudokuOf(puzzle));
  const solution = fillShape(problem.shape, random);
  if (!solution) return undefined;
  if (rule === "cages") {
    puzzle.cages = randomCages(solution, CAGE_LENGTHS[level], random);
    if (!puzzle.cages) return undefined;
    problem = problemOf(sudokuOf(puzzle));
  }
  if (demands.blanks[0] < solution.length)
    puzzle.givens = lineOf(digShape(problem, solution, demands, random));
  const sudoku = sudokuOf(puzzle);
  if (isSurelyImproper(sudoku)) return undefined;
  const tenths = tenthsWithin(problemOf(sudoku, problem.shape), demands);
  return tenths === undefined
    ? undefined
    : { puzzle, solution: lineOf(solution), rating: tenths / 10 };
}

/** What each technique of a kind's ladder can rate. Singles solve every 4 × 4. */
function reachOf(kind: VariantKind): Reach {
  const { size, rule, clues = [] } = KIND[kind];
  const own = rungsOf(rule ? RULES[rule].kind().techniques : []);
  const { rungs } = ladderWith([...own, ...clueRungsOf(clues)]);
  const reach = new Map<string, [number, number]>();
  for (const { techniques, tenths } of rungs) {
    if (size === 4 && tenths > TENTHS["naked-single"]) break;
    for (const name of techniques) {
      const own = name in TENTHS ? TENTHS[name as Technique] : tenths;
      reach.set(name, [reach.get(name)?.[0] ?? own, own]);
    }
  }
  return reach;
}

function requireOneOf(what: string, choices: readonly string[], given?: string): void {
  if (choices.includes(given!)) return;
  throw new GenerateError(
    `The ${what} is one of ${choices.join(", ")}, not ${JSON.stringify(given)}`,
  );
}

/** Larger grids take longer, and clues ten times as long. Each limit is some tens of seconds at most. */
const ORDER_ATTEMPTS: Record<number, number> = { 4: 5000, 6: 20_000, 9: 2500, 16: 100 };

function toOrder(options: VariantOptions): GeneratedVariant {
  const { kind, level: asked } = options;
  const band = asked && DEMANDS[kind][asked]!.tenths;
  const order = readOrder(options, reachOf(kind), band);
  const level =
    asked ??
    VARIANT_LEVELS.find((one) => order.tenths[1] <= DEMANDS[kind][one]!.tenths[1]) ??
    "hard";
  const { size, rule } = KIND[kind];
  // With no level to meet, the digging goes as deep as it can.
  const isDug = !asked && rule !== "clues" && (rule !== "cages" || level === "easy");
  const blanks = isDug ? ([1, size * size] as const) : DEMANDS[kind][level]!.blanks;
  const random = randomFor(options.seed);
  const most = ORDER_ATTEMPTS[size]! / (rule === "clues" ? 10 : 1);
  for (let attempts = 0; attempts < most; attempts++) {
    options.onProgress?.(attempts / most);
    const generated = attempt(kind, level, { tenths: order.tenths, blanks }, random);
    if (!generated) continue;
    const { technique, rating } = ratingOf(problemOf(sudokuOf(generated.puzzle)));
    if (meets(order, technique, Math.round(rating * 10))) return generated;
  }
  throw tooRare();
}

/** A new puzzle with exactly one solution, which `explain` reaches. */
export function generateVariant(options: VariantOptions): GeneratedVariant {
  requireOneOf("kind", VARIANT_KINDS, options?.kind);
  if (options.level !== undefined || !isOrdered(options))
    requireOneOf("level", VARIANT_LEVELS, options.level);
  if (isOrdered(options)) return toOrder(options);
  const { kind, level } = options as Required<VariantOptions>;
  // eslint-disable-next-line no-restricted-properties -- only to choose a seed when none is given
  const random = new Random(`${kind} ${level} ${options.seed ?? Math.random()}`);
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const generated = attempt(kind, level, DEMANDS[kind][level]!, random);
    if (generated) return generated;
  }
  throw new GenerateError(`No such puzzle turned up in ${MAX_ATTEMPTS} attempts`);
}
