// Links that open a puzzle in f-puzzles or in SudokuPad.
import lz from "lz-string";
import { checked } from "../../puzzle/sudoku.ts";
import type { Variant } from "../../rules/table.ts";
import { solutionsOf } from "../../solver/variants/solve.ts";
import { type DataWriter, withOwnNote } from "./own-note.ts";
import { fPuzzlesData } from "./write-f-puzzles.ts";
import { sudokuPadData } from "./write-sudokupad.ts";

/** Short enough for a page to wait for. A harder puzzle's link goes without its solution. */
const EFFORT = 1_000_000;

function packed(write: DataWriter, variant: Variant): string {
  const sudoku = checked(variant);
  const found = variant.drawn
    ? [variant.drawn.solution?.toUpperCase()]
    : solutionsOf(sudoku, 2, EFFORT);
  const solution = found?.length === 1 ? found[0] : undefined;
  return lz.compressToBase64(JSON.stringify(withOwnNote(write, variant, solution)));
}

/** A link that opens the puzzle in f-puzzles. Throws `InvalidVariantError`. */
export const toFPuzzles = (variant: Variant): string =>
  `https://www.f-puzzles.com/?load=${packed(fPuzzlesData, variant)}`;

/** A link that opens the puzzle in SudokuPad. Throws `InvalidVariantError`. */
export const toSudokuPad = (variant: Variant): string =>
  `https://sudokupad.app/scl${encodeURIComponent(packed(sudokuPadData, variant))}`;
