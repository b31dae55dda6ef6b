/** From 1 to `size`. */
export const digitsUpTo = (size: number): number[] =>
  Array.from({ length: size }, (_, index) => index + 1);

export const DIGITS = digitsUpTo(9);

export const rowOf = (cell: number, size = 9): number => Math.floor(cell / size);
export const columnOf = (cell: number, size = 9): number => cell % size;

export const emptyPuzzle = (size: number): string => ".".repeat(size * size);
export const EMPTY_PUZZLE = emptyPuzzle(9);
