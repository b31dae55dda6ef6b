// The reader of classic puzzles.
import { isClassic } from "../puzzle/kinds.ts";
import { variantOf } from "../puzzle/sudoku.ts";
import { withoutWords } from "../puzzle/words.ts";
import { RULES } from "../rules/table.ts";
import { findSolutions } from "../solver/solve.ts";
import { settle } from "./parts/guesses.ts";
import type { Entry } from "./parts/entry.ts";
import { otherRule } from "./parts/fault.ts";
import { ParseError } from "./parts/parse-error.ts";
import { Reader } from "./reader.ts";

/** Reads classic puzzles. One of another kind is refused, with its size or its rule. */
export class PuzzleReader extends Reader {
  protected admit(entry: Entry): Entry {
    if (entry instanceof ParseError) {
      const { code, params, line } = entry;
      return code === "unknown-size"
        ? new ParseError("other-size", params as { size: number }, line)
        : entry;
    }
    if (isClassic(entry.puzzle) && !entry.guesses) return entry;
    // With no rule at stake, as in a grid of candidates, the classic reading needs no proof.
    const guesses = entry.guesses?.map(withoutWords).filter(isClassic);
    const puzzle = (!entry.lacks && guesses?.[0]) || entry.puzzle;
    const found = settle({ ...entry, puzzle, ...(guesses && { guesses }) }, (guess) =>
      findSolutions(guess, 2),
    );
    const { line, lacks } = found;
    if (isClassic(withoutWords(found.puzzle)))
      return { ...found, puzzle: withoutWords(found.puzzle) };
    const { size, clues, ...fields } = variantOf(entry.guesses?.[0] ?? found.puzzle);
    if (size !== 9) return new ParseError("other-size", { size }, line);
    const rule = Object.keys(RULES).find((name) => name in fields && name !== "drawn");
    const isBoxless = rule === "regions" && /^a{9}b{9}c{9}/.test(fields.regions!);
    return otherRule(
      isBoxless ? "no boxes" : (rule ?? clues?.[0]?.rule ?? lacks ?? "drawn clues"),
    ).at(line);
  }
}
