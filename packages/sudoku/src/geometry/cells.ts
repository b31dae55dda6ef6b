// Where a cell lies. A cell is a number from 0 in reading order, and a grid is 9 × 9 unless a size is given.

/** How many cells a classic grid has. */
export const CELLS = 81;

export const SIZES = [4, 6, 9, 16] as const;
export type Size = (typeof SIZES)[number];

export function upTo(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export const rowOf = (cell: number, size = 9): number => Math.floor(cell / size);
export const columnOf = (cell: number, size = 9): number => cell % size;
export const placeOf = (cell: number, size = 9) => ({ row: rowOf(cell, size), col: cell % size });

/** How many rows a box has. Those of a 6 × 6 have two. */
export const boxHeightOf = (size: number): number => Math.floor(Math.sqrt(size));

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
