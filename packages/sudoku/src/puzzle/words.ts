// A puzzle's title, its author, and its rules in the setter's words. They ask nothing of the digits.
import { InvalidVariantError, shown } from "../rules/faults.ts";
import { jsonIn, jsonPart } from "../rules/json-part.ts";
import type { Rule, Words } from "../geometry/rule.ts";
import type { Shape } from "../geometry/shape.ts";
import type { Clue, ClueName } from "../rules/clues/kind.ts";

/** In characters. */
export const LONGEST = { title: 200, author: 200, text: 10_000 } as const;
const NAMES = ["title", "author", "text"] as const;

/** What their part of a puzzle's text begins with. */
export const WORDS_LETTER = "t";

/** A copy of those that are not empty, or nothing. Throws `InvalidVariantError`. */
export function wordsIn(variant: Words): Words | undefined {
  if (!variant.title && !variant.author && !variant.text) return undefined;
  const words: Words = {};
  for (const name of NAMES) {
    const value: unknown = variant[name];
    if (!value) continue;
    if (typeof value !== "string" || value.length > LONGEST[name]) {
      const found = typeof value === "string" ? value.length : shown(value);
      const wanted = `The ${name} is a string of up to ${LONGEST[name]} characters`;
      throw new InvalidVariantError(name, `${wanted}, not ${found}`);
    }
    words[name] = value;
  }
  return words;
}

export const writeWords = (words: Words): string =>
  WORDS_LETTER + jsonPart(NAMES.map((name) => words[name] ?? ""));

export function readWords(part: string): Words {
  const list = jsonIn(part);
  const named = NAMES.map((name, at) => [name, Array.isArray(list) && list[at]]);
  return Object.fromEntries(named.filter(([, value]) => value));
}

/** The same puzzle with no title, author or text. They come last. */
export const withoutWords = (puzzle: string): string => puzzle.split(`-${WORDS_LETTER}`, 1)[0]!;

/** The kinds of clue that a puzzle has, each once. */
export function clueNamesOf({ rules }: { rules: readonly Rule[] }): ClueName[] {
  const clues = (rules.find(({ name }) => name === "clues")?.field() ?? []) as Clue[];
  return [...new Set(clues.map(({ rule }) => rule))];
}

/** Begins what a reader adds to a text, to name the rules that the engine lacks. */
export const FURTHER_RULES = "Further rules:";

export const hasSettersText = ({ words }: Shape): boolean =>
  words?.text !== undefined && !words.text.startsWith(FURTHER_RULES);
