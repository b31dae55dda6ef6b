import { type Puzzle, toCells, toLine } from "../board/puzzle.ts";
import { canonicalText } from "./canonical.ts";

/** One puzzle that stands for all that differ only by relabelling, reordering lines or transposing. */
export const canonical = (puzzle: Puzzle): string =>
  canonicalText({ size: 9, givens: toLine(toCells(puzzle)) });
