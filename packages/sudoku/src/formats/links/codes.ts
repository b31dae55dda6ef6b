// Ways in which programs write a whole puzzle as one word, in a link or on its own.
// Each reader gives undefined for a word that is not its kind, and throws a LinkFault for a bad one.
import { piecesOf } from "../../board/layout.ts";
import { isPuzzleText, readText, textOf, validate } from "../../puzzle/sudoku.ts";
import { LONGEST } from "../../puzzle/words.ts";
import { membersOf } from "../../geometry/bits.ts";
import type { Words } from "../../geometry/rule.ts";
import type { Clue } from "../../rules/clues/kind.ts";
import { RULES } from "../../rules/table.ts";
import { withDots } from "../parts/cells.ts";
import type { Reading } from "../parts/entry.ts";
import { loneDigit, maskOf, notesLeft, readingOf } from "../parts/progress.ts";
import { damaged, otherRule } from "../parts/fault.ts";
import { windowClues } from "../setters/shapes.ts";
import { lineIn } from "../setters/values.ts";
import { readUnpacked } from "./setters.ts";
import { readJSudoku, readSolo } from "./solo.ts";
import { unpack } from "./unpack.ts";

type CodeReader = (word: string) => Reading | undefined;

const BASE60 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/** A character is a digit and the blanks after it: `Z` is 35, which is a 5 and three blanks. */
export function expandShort(code: string): { cells: string; rest: string } {
  let [cells, at] = ["", 0];
  for (let value; cells.length < 81 && (value = BASE60.indexOf(code[at] ?? "?")) >= 0; at++) {
    cells += withDots(String(value % 10)) + ".".repeat(Math.floor(value / 10));
  }
  if (cells.length !== 81) throw damaged();
  return { cells, rest: code.slice(at) };
}

/** With both diagonals if its letters have an `x`, and Windoku's windows if a `w`. */
export function withRules(givens: string, letters: string, words?: Words): string {
  const clues = /w/i.test(letters) ? windowClues(9) : [];
  return textOf(validate({ size: 9, givens, diagonals: /x/i.test(letters), clues, ...words }));
}

/** What follows SudokuPad's `scf`: the short cells, a letter for each rule, then title and author. */
export function readCompact(code: string): Reading {
  const { cells, rest } = expandShort(code);
  const words: Words = {};
  const letters = rest.replace(/([at])((?:\*\*|[^*])*)/g, (_, letter, text: string) => {
    const name = letter === "t" ? "title" : "author";
    words[name] = lineIn(text).replaceAll("**", "*").slice(0, LONGEST[name]);
    return "";
  });
  if (/[a-vyz]/.test(letters)) throw otherRule("written rules");
  return { puzzle: withRules(cells, letters, words) };
}

const readPacked: CodeReader = (word) => {
  const unpacked = unpack(word);
  return unpacked && readUnpacked(unpacked);
};

/** Two base-36 characters a cell: 1 to 9 is a given, 10 to 18 a placed digit, and the rest notes. */
const readWikiB: CodeReader = (word) => {
  const [, kind, body] = /^([SXJKWC])9B([\da-z]{100,})/.exec(word) ?? [];
  if (!body) return undefined;
  const rule = { J: "jigsaw", K: "killer cages", C: "colours" }[kind!];
  if (rule) throw otherRule(rule);
  const values = piecesOf(body, 2).map((pair) => parseInt(pair, 36));
  if (body.length !== 162 || values.some((value) => value > 18 + 511)) throw damaged();
  const digitsFrom = (first: number) =>
    values.map((value) => (value >= first && value < first + 9 ? value - first + 1 : ".")).join("");
  const centre = values.map((value) => Math.max(0, value - 18) << 1);
  const puzzle = withRules(digitsFrom(1), kind!);
  return readingOf(puzzle, { digits: digitsFrom(10), centre });
};

/** SudokuWiki's older form. Two base-32 characters a cell: a mask, whose lowest bit marks a given. */
const readWikiA: CodeReader = (word) => {
  if (!/^(?=.*[a-v])[\da-v]{162}\W?$/.test(word)) return undefined;
  const values = piecesOf(word.slice(0, 162), 2).map((pair) => parseInt(pair, 32));
  const digits = values.map((value) => loneDigit(value & ~1));
  if (values.some((value, cell) => value & 1 && digits[cell] === ".")) return undefined;
  const puzzle = digits.map((digit, cell) => (values[cell]! & 1 ? digit : ".")).join("");
  return readingOf(puzzle, { digits: digits.join(""), centre: values });
};

/** Ninedots' own text of a puzzle with rules. One with none is a plain line. */
const readOwn: CodeReader = (word) => {
  const letter = /^[.0-9A-G]{16,256}-([a-z])/.exec(word)?.[1];
  if (!Object.values(RULES).some((rule) => rule.letter === letter)) return undefined;
  const text = word.replace(/[.,;:!?]$/, "");
  if (!isPuzzleText(text)) throw damaged();
  return { puzzle: textOf(readText(text)) };
};

/** Nine places a cell, each holding its own digit if that is a candidate. A lone one is a given. */
const readCandidates: CodeReader = (word) => {
  if (!/^[\d.]{729}$/.test(word)) return undefined;
  const inPlace = (mark: string, at: number) => /[0.]/.test(mark) || Number(mark) === (at % 9) + 1;
  if (![...word].every(inPlace)) return undefined;
  const centre = piecesOf(word, 9).map(maskOf);
  const givens = centre.map(loneDigit).join("");
  // If the lone digits do not settle it, the candidates are the puzzle, and not a player's notes.
  const clues = centre.flatMap((mask, cell): Clue[] => {
    const digits = membersOf(mask);
    return digits.length > 1 && digits.length < 9
      ? [{ rule: "one-of", cells: [cell], digits }]
      : [];
  });
  return { ...readingOf(textOf({ size: 9, givens, clues }), { centre }), guesses: [givens] };
};

const READERS = [readPacked, readWikiB, readWikiA, readJSudoku, readSolo, readOwn, readCandidates];

export function readCode(word: string): Reading | undefined {
  for (const read of READERS) {
    const reading = read(word);
    if (reading) return reading;
  }
  return undefined;
}

/** `:technique:digits:cells:struck:…`, where `+` marks a placed digit and 471 is the 4 of r7c1. */
export function readLibraryLine(text: string): Reading | undefined {
  const [, cells, struck = ""] =
    /^\s*(?::[\w-]{1,12}:\w{0,12}:)?((?:\+?[\d.]){81})(?::([\d ]*)(?::|$)|\s*$)/.exec(text) ?? [];
  if (!cells) return undefined;
  const digits = withDots(cells.replaceAll("+", ""));
  const marks = (struck.match(/[1-9]{3}/g) ?? []).map(([digit, row, column]): [number, number] => [
    (Number(row) - 1) * 9 + Number(column) - 1,
    Number(digit),
  ]);
  const puzzle = withDots(cells.replace(/\+./g, "."));
  return readingOf(puzzle, { digits, centre: notesLeft(digits, marks) });
}
