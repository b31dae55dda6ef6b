import { readSudoku } from "../puzzle/sudoku.ts";
import { isSurelyImproper } from "../solver/variants/solve.ts";
import type { Entry } from "./parts/entry.ts";
import { otherRule } from "./links/fault.ts";
import { ParseError } from "./parts/parse-error.ts";
import { Reader } from "./reader.ts";

/** Reads puzzles of every kind. An entry's `puzzle` is its text, which `readText` turns into a `Variant`. */
export class VariantReader extends Reader {
  protected admit(entry: Entry): Entry {
    if (entry instanceof ParseError || !entry.doubt) return entry;
    const { doubt, ...found } = entry;
    return isSurelyImproper(readSudoku(found.puzzle)) ? otherRule(doubt).at(found.line) : found;
  }
}
