// A puzzle of any kind: its givens, and a list of the rules that it has beyond rows, columns and
// boxes. A classic one has none. Programs give it as a `Variant`, and it is stored, compared and
// linked to as one text:
//
//   .4...21..12...4.-d-raabbaacbdccbdddc-k3aaab12acadah
//   givens           │ regions           cages: r1c1 + r1c2 = 3, and r1c3 + r1c4 + r2c4 = 12
//                    diagonals
//
// Clues follow as -c, a drawing as -o, and the title, author and text as -t.
import { boxHeightOf, cellName, placeOf, type Size, SIZES } from "../geometry/cells.ts";
import { digitAt, givensOf, lineOf, SYMBOLS } from "../geometry/digits.ts";
import type { Rule, RuleKind, Words } from "../geometry/rule.ts";
import { CLASSIC, Shape } from "../geometry/shape.ts";
import { InvalidVariantError, requireCells, shown } from "../rules/faults.ts";
import { unknownRuleIn } from "../rules/fields.ts";
import { loadSettersRules } from "../rules/setters.ts";
import { mayHaveSettersRules, type RuleName, RULES, type Variant } from "../rules/table.ts";
import { InvalidPuzzleError } from "./errors.ts";
import { type Kind, kindWith } from "./kinds.ts";
import { readWords, wordsIn, WORDS_LETTER, writeWords } from "./words.ts";

export interface Sudoku {
  size: Size;
  givens: string;
  rules: readonly Rule[];
  words?: Words;
}

const KINDS_OF_RULE = /* @__PURE__ */ (Object.keys(RULES) as RuleName[]).map((name) => ({
  name,
  ...(RULES[name] as { letter: string; kind(): RuleKind<unknown> }),
}));

/**
 * The app's page fetches clues and drawings on demand, so it awaits this for any text that may hold
 * a puzzle, before it reads one. Everywhere else they are always there.
 */
export async function rulesFor(text: string): Promise<void> {
  if (mayHaveSettersRules(text)) await loadSettersRules();
}

function rulesOf(variant: Variant, checking: boolean): Rule[] {
  const rules = [];
  for (let i = 0; i < KINDS_OF_RULE.length; i++) {
    const { name, kind } = KINDS_OF_RULE[i]!;
    const data = variant[name];
    if (data === undefined) continue;
    const rule = new (kind())(data, variant.size, variant.regions);
    if (checking) rule.check();
    if (!rule.isIdle()) rules.push(rule);
  }
  return rules;
}

/** Takes the data on trust. */
export function sudokuOf(variant: Variant): Sudoku {
  const { size, givens } = variant;
  return { size, givens, rules: rulesOf(variant, false), words: wordsIn(variant) };
}

/** Checks all but each given, which the general solver does as it reads them: a 4 × 4 is solved in little more time. */
export function toSolve(variant: Variant): Sudoku {
  if (typeof variant !== "object" || variant === null) {
    const message = `A variant is an object with a size and givens, not ${shown(variant)}`;
    throw new InvalidVariantError("size", message);
  }
  const { size, givens } = variant;
  if (!SIZES.includes(size)) {
    throw new InvalidVariantError("size", `The size is from 4 to 16, not ${shown(size)}`);
  }
  const unknown = unknownRuleIn(variant, RULES);
  if (unknown !== undefined) {
    throw new InvalidVariantError(
      unknown,
      `The field ${shown(unknown)} may be a rule, and is not one that can be played here`,
    );
  }
  requireCells("givens", givens, size);
  if (variant.regions === undefined && boxHeightOf(size) === 1) {
    const message = `A ${size} × ${size} grid has no usual boxes, so it needs regions`;
    throw new InvalidVariantError("regions", message);
  }
  const sudoku = { size, givens, rules: rulesOf(variant, true), words: wordsIn(variant) };
  // The classic solver has errors of its own, which name no field.
  if (size === 9 && sudoku.rules.length === 0) readGivens(sudoku);
  return sudoku;
}

const scratch = /* @__PURE__ */ new Uint8Array(256);

export function readGivens({ size, givens }: Sudoku, digits: Uint8Array = scratch): void {
  for (let cell = 0; cell < givens.length; cell++) {
    if ((digits[cell] = digitAt(givens, cell)) <= size) continue;
    throw new InvalidVariantError(
      "givens",
      `The given at ${cellName(placeOf(cell, size))} is ${shown(givens[cell])}, which is neither "." nor a digit from 1 to ${SYMBOLS[size]}`,
    );
  }
}

/** For data from outside. Throws `InvalidVariantError`. */
export function checked(variant: Variant): Sudoku {
  const sudoku = toSolve(variant);
  readGivens(sudoku);
  return sudoku;
}

const spelt = (givens: string) => givens.toUpperCase().replaceAll("0", ".");

/** The one spelling of a puzzle. */
export function writeSudoku({ givens, rules, words }: Omit<Sudoku, "size">): string {
  const asking = rules.filter((rule) => !rule.isIdle());
  const parts = asking.map((rule) => RULES[rule.name as RuleName].letter + rule.write());
  return [spelt(givens), ...parts, ...(words ? [writeWords(words)] : [])].join("-");
}

/** The one spelling of a well-formed puzzle. */
export const textOf = (variant: Variant): string => writeSudoku(sudokuOf(variant));

/** The text of the puzzle that has this shape and these givens. */
export const puzzleOf = ({ rules, words }: Shape, givens: ArrayLike<number>): string =>
  writeSudoku({ givens: lineOf(givens), rules, words });

/** Takes the text on trust. `readText` checks it. */
export function variantOf(puzzle: string): Variant {
  const [givens = "", ...parts] = puzzle.split("-");
  const variant: Variant = { size: Math.sqrt(givens.length) as Size, givens };
  for (const part of parts) {
    const rule = KINDS_OF_RULE.find(({ letter }) => letter === part[0]);
    if (rule) Object.assign(variant, { [rule.name]: rule.kind().read(part.slice(1)) });
    if (part[0] === WORDS_LETTER) Object.assign(variant, readWords(part.slice(1)));
  }
  return variant;
}

/** Most texts have no rule, and a file of them is solved in a microsecond each. */
export const readSudoku = (puzzle: string): Sudoku =>
  puzzle.includes("-")
    ? sudokuOf(variantOf(puzzle))
    : { size: Math.sqrt(puzzle.length) as Size, givens: puzzle, rules: [] };

/** A copy with only the fields that matter. Throws `InvalidVariantError`. */
export function validate(variant: Variant): Variant {
  const { size, givens, rules, words } = checked(variant);
  const fields = Object.fromEntries(rules.map((rule) => [rule.name, rule.field()]));
  return { size, givens: spelt(givens), ...fields, ...words };
}

/** The puzzle that a text from outside stands for. Blanks may be zeros; all else is as `textOf` writes it. */
export function readText(text: string): Variant {
  const variant = validate(variantOf(text));
  const rules = (puzzle: string) => puzzle.slice(variant.givens.length);
  if (rules(textOf(variant)) === rules(text) && /^[.0-9A-G]+(-|$)/.test(text)) return variant;
  throw new InvalidPuzzleError("This is not the text of a puzzle");
}

export function isPuzzleText(text: string): boolean {
  try {
    return Boolean(readText(text));
  } catch {
    return false;
  }
}

export const kindOf = (puzzle: string): Kind | null => kindWith(readSudoku(puzzle));

const SHAPES_KEPT = 50;
const shapes = /* @__PURE__ */ new Map<string, Shape>();

/** A board is rebuilt from its log at every move, so the latest shapes are kept. */
export function shapeOf(puzzle: string): Shape {
  const { length } = givensOf(puzzle);
  const key = length + puzzle.slice(length);
  if (!shapes.has(key)) {
    if (shapes.size === SHAPES_KEPT) shapes.clear();
    shapes.set(key, shapeFor(readSudoku(puzzle)));
  }
  return shapes.get(key)!;
}

const plainShapes: Shape[] = [];

export function shapeFor({ size, rules, words }: Sudoku): Shape {
  if (rules.length > 0 || words) return new Shape(size, rules, words);
  return size === CLASSIC.size ? CLASSIC : (plainShapes[size] ??= new Shape(size));
}
