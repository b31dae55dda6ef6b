// The commands pass a puzzle of any kind around as its text, and print it as programs take it.
import { settled, solutionsOf } from "ninedots-sudoku/engine";
import { isClassic, readSudoku, variantOf } from "ninedots-sudoku/game";

/** What `--json` prints: a classic puzzle's 81 cells, or a `Variant`. */
export const dataOf = (puzzle: string) => (isClassic(puzzle) ? puzzle : variantOf(puzzle));

/** The same as one line. */
export function lineFor(puzzle: string): string {
  const data = dataOf(puzzle);
  return typeof data === "string" ? data : JSON.stringify(data);
}

/** Throws `SearchLimitError`. */
export const findSolutions = (puzzle: string, limit: 1 | 2 = 2): string[] =>
  settled(solutionsOf(readSudoku(puzzle), limit));
