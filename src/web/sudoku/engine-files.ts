import { type Format, ParseError, write as writeClassic } from "ninedots-sudoku";
import { isClassic, variantOf } from "ninedots-sudoku/game";
import { toSudokuPad, VariantReader } from "ninedots-sudoku/variants";

export { writeProgress } from "ninedots-sudoku";

export const write = (puzzle: string, format: Format): string =>
  isClassic(puzzle) ? writeClassic(puzzle, format) : `${JSON.stringify(variantOf(puzzle))}\n`;

export const sudokuPadLink = (puzzle: string): string => toSudokuPad(variantOf(puzzle));

const ERRORS_SHOWN = 50;

/** A file's puzzles and its first faults, as data that can leave the worker. */
export function read(bytes: Uint8Array) {
  const reader = new VariantReader();
  const entries = reader.push(bytes).concat(reader.end());
  const errors = entries.filter((entry) => entry instanceof ParseError);
  const found = entries.flatMap((entry) => (entry instanceof ParseError ? [] : entry));
  return {
    puzzles: found.map(({ puzzle }) => puzzle),
    progress: new Map(
      found.flatMap(({ puzzle, progress }) => (progress ? [[puzzle, progress] as const] : [])),
    ),
    moreErrors: Math.max(0, errors.length - ERRORS_SHOWN),
    errors: errors.slice(0, ERRORS_SHOWN).map(({ code, params, line }) => ({ code, params, line })),
  };
}
