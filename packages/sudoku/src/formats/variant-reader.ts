// The reader of puzzles of every kind.
import { readSudoku } from "../puzzle/sudoku.ts";
import { solutionsOf } from "../solver/variants/solve.ts";
import type { Entry } from "./parts/entry.ts";
import { settle } from "./parts/guesses.ts";
import { ParseError } from "./parts/parse-error.ts";
import { Reader } from "./reader.ts";

/** For each guess, of which a link has two at most. One that takes more does not stand. */
const EFFORT = 10_000_000;

/** Reads puzzles of every kind. An entry's `puzzle` is its text, which `readText` turns into a `Variant`. */
export class VariantReader extends Reader {
  protected admit(entry: Entry): Entry {
    if (entry instanceof ParseError) return entry;
    return settle(entry, (guess) => solutionsOf(readSudoku(guess), 2, EFFORT));
  }
}
