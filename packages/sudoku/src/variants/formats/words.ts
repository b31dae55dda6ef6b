import { addressIn, codesIn, wordsIn } from "../../formats/links/address.ts";
import { damaged, LinkFault } from "../../formats/links/fault.ts";
import { fieldsOf, unpack } from "../../formats/links/unpack.ts";
import { ParseError } from "../../formats/parse-error.ts";
import { isClassic } from "../../puzzle/kinds.ts";
import { isPuzzleText, readText, textOf, validate } from "../../puzzle/sudoku.ts";
import { InvalidVariantError } from "../../rules/faults.ts";
import type { Variant } from "../../rules/table.ts";
import { readJSudoku, readSolo } from "./codes.ts";
import { readFPuzzles } from "./f-puzzles.ts";

/** A puzzle's text, or why there is none. */
export type Outcome = string | ParseError;

/** None where `read` finds that the puzzle is not its business. */
export function outcomeOf(read: () => Variant | undefined, line: number): Outcome[] {
  try {
    const variant = read();
    return variant ? [textOf(validate(variant))] : [];
  } catch (fault) {
    if (fault instanceof LinkFault) return [fault.at(line)];
    if (!(fault instanceof InvalidVariantError)) throw fault;
    return [new ParseError("bad-variant", { cause: fault.message }, line)];
  }
}

/** The text in Ninedots' own links. Outside a link, one with no rules is a plain line. */
function readOwn(code: string, linked: boolean): Variant | undefined {
  const hasRules = /^[.0-9A-G]{16,256}-[drk]/.test(code);
  if (!hasRules && (!linked || isClassic(code) || !isPuzzleText(code))) return undefined;
  if (!isPuzzleText(code)) throw damaged();
  return readText(code);
}

function readCode(code: string): Variant | undefined {
  const found = readJSudoku(code) ?? readSolo(code) ?? readOwn(code, false);
  if (found || !/^(fpuz|N4Ig)/.test(code)) return found;
  const unpacked = unpack(code);
  return unpacked && readFPuzzles(unpacked.data);
}

function readWord(word: string): Variant | undefined {
  const address = addressIn(word);
  if (!address) return readCode(word);
  const own = address.parameters.find(([name]) => name === "puzzle")?.[1].replace(/[.,;:!?]$/, "");
  let found = own ? readOwn(own, true) : undefined;
  for (const code of codesIn(address)) found ??= readCode(code);
  return found;
}

/** What the links and codes in a line hold, and the words that are left for the classic reader. */
export function readWords(text: string, line: number): { outcomes: Outcome[]; rest: string } {
  const [outcomes, rest]: [Outcome[], string[]] = [[], []];
  // Markdown often has a link twice, as its own label.
  for (const word of new Set(/[:=]|-[drk]|N4Ig/.test(text) ? wordsIn(text) : [])) {
    const found = outcomeOf(() => readWord(word), line);
    outcomes.push(...found);
    if (found.length === 0 && word.length >= 40) rest.push(word);
  }
  return { outcomes, rest: rest.join(" ") };
}

/** Whether JSON is about variants. The classic reader would take their givens and drop their rules. */
export const mentionsVariant = (json: string): boolean =>
  /"(cages|regions|diagonals|killercage)"\s*:/.test(json) ||
  (/"size"\s*:/.test(json) && /"givens"\s*:\s*"|"given"\s*:/.test(json));

const DEEPEST = 8;

/** The puzzles in parsed JSON: a variant, f-puzzles' own data, or lists and objects that hold them. */
export function readJson(value: unknown, line: number, depth = 0): Outcome[] {
  const fields = fieldsOf(value);
  const isVariant = "size" in fields && "givens" in fields;
  if (!isVariant && "size" in fields && Array.isArray(fields.grid)) {
    return outcomeOf(() => readFPuzzles(fields), line);
  }
  if (isVariant || ["cages", "regions", "diagonals"].some((rule) => rule in fields)) {
    return outcomeOf(() => value as Variant, line);
  }
  if (depth === DEEPEST) return [];
  return Object.values(fields).flatMap((inner) =>
    typeof inner === "string" && Array.isArray(value) && isPuzzleText(inner)
      ? textOf(readText(inner))
      : readJson(inner, line, depth + 1),
  );
}
