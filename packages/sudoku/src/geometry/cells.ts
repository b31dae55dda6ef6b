// Where a cell lies. A cell is a number from 0 in reading order, and a grid is 9 × 9 unless a size is given.

/** How many cells a classic grid has. */
export const CELLS = 81;

export const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16] as const;
export type Size = (typeof SIZES)[number];

/** The sizes that are generated, and that a bare grid or line of digits may have. */
export const USUAL_SIZES: readonly Size[] = [4, 6, 9, 16];

export function upTo(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export const rowOf = (cell: number, size = 9): number => Math.floor(cell / size);
export const columnOf = (cell: number, size = 9): number => cell % size;
export const placeOf = (cell: number, size = 9) => ({ row: rowOf(cell, size), col: cell % size });

/** How many rows a box has: two in a 6 × 6 or an 8 × 8, and one where the size has no boxes. */
export function boxHeightOf(size: number): number {
  let height = Math.floor(Math.sqrt(size));
  while (height > 1 && size % height !== 0) height--;
  return height;
}

export function boxOf(cell: number, size = 9): number {
  const height = boxHeightOf(size);
  const band = Math.floor(rowOf(cell, size) / height);
  return band * height + Math.floor((columnOf(cell, size) * height) / size);
}

export const boxesOf = (size: number): number[] =>
  upTo(size * size).map((cell) => boxOf(cell, size));

/** The cells of each of `size` parts, given the part that each cell is in. */
export function cellsByPart(parts: readonly number[], size: number): number[][] {
  const lists = upTo(size).map((): number[] => []);
  parts.forEach((part, cell) => lists[part]!.push(cell));
  return lists;
}

/** The name that messages use, such as `r3c5`. */
export const cellName = ({ row, col }: { row: number; col: number }): string =>
  `r${row + 1}c${col + 1}`;

const A = 97;

/** Cells as a puzzle's text has them, two letters each: aa is 0, ab is 1, and ba is 26. */
export const lettersOf = (cells: readonly number[]): string =>
  cells.map((cell) => String.fromCharCode(A + cell / 26, A + (cell % 26))).join("");

export const cellsIn = (letters: string): number[] =>
  (letters.match(/../g) ?? []).map(
    (pair) => (pair.charCodeAt(0) - A) * 26 + pair.charCodeAt(1) - A,
  );
