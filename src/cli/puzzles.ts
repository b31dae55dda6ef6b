// The commands pass a puzzle of any kind around as its text. This is where the kinds part ways.
import * as classic from "ninedots-sudoku";
import { isClassic, variantOf } from "ninedots-sudoku/game";
import * as variants from "ninedots-sudoku/variants";

/** What `--json` prints: a classic puzzle's 81 cells, or a `Variant`. */
export const dataOf = (puzzle: string) => (isClassic(puzzle) ? puzzle : variantOf(puzzle));

/** The same as one line. */
export const lineFor = (puzzle: string): string =>
  isClassic(puzzle) ? puzzle : JSON.stringify(variantOf(puzzle));

export function findSolutions(puzzle: string, limit: 1 | 2 = 2): string[] {
  if (isClassic(puzzle)) return classic.findSolutions(puzzle, limit);
  if (limit === 2) return variants.findSolutions(variantOf(puzzle));
  const solution = variants.solve(variantOf(puzzle));
  return solution ? [solution] : [];
}

export const rate = (puzzle: string): variants.Rating =>
  isClassic(puzzle) ? classic.rate(puzzle) : variants.rate(variantOf(puzzle));

/** The other kinds have one ladder, for rating and teaching alike. */
export const explain = (puzzle: string, ladder?: classic.Ladder): variants.Step[] =>
  isClassic(puzzle) ? classic.explain(puzzle, { ladder }) : variants.explain(variantOf(puzzle));
