/** From 1 to `size`. */
export const digitsUpTo = (size: number): number[] =>
  Array.from({ length: size }, (_, index) => index + 1);

export const DIGITS = digitsUpTo(9);

export { columnOf, rowOf } from "ninedots-sudoku/game";

export const emptyPuzzle = (size: number): string => ".".repeat(size * size);
export const EMPTY_PUZZLE = emptyPuzzle(9);
