import { readSudoku } from "../puzzle/sudoku.ts";
import { countSolutions } from "../solver/solve.ts";
import type { Entry } from "./parts/entry.ts";
import { otherRule } from "./links/fault.ts";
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
    const { puzzle, line } = entry;
    if (puzzle.length !== 81 || puzzle.includes("-")) {
      const { size, rules } = readSudoku(puzzle);
      return size === 9
        ? otherRule(rules[0]!.name).at(line)
        : new ParseError("other-size", { size }, line);
    }
    if (!entry.doubt) return entry;
    const { doubt, ...found } = entry;
    return countSolutions(puzzle) === 1 ? found : otherRule(doubt).at(line);
  }
}
