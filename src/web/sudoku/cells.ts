export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);

export const arePeers = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

export const PEERS = CELLS.map((cell) => CELLS.filter((other) => arePeers(cell, other)));

/** A set of digits is a mask whose lowest bit is 1. */
export const bitOf = (digit: number): number => (digit === 0 ? 0 : 1 << (digit - 1));
export const digitsIn = (mask: number): number[] => DIGITS.filter((digit) => mask & bitOf(digit));
export const maskOf = (digits: readonly number[]): number =>
  digits.reduce((mask, digit) => mask | bitOf(digit), 0);

export const digitsOf = (puzzle: string): number[] =>
  Array.from(puzzle, (cell) => Number(cell) || 0);
export const lineOf = (digits: readonly number[]): string =>
  digits.map((digit) => digit || ".").join("");
export const blanksIn = (puzzle: string): number =>
  digitsOf(puzzle).filter((digit) => !digit).length;

export const candidatesAt = (digits: readonly number[], cell: number): number =>
  digits[cell] ? 0 : 0x1ff & ~maskOf(PEERS[cell]!.map((peer) => digits[peer]!));

export const conflictsIn = (digits: readonly number[]): number[] =>
  CELLS.filter(
    (cell) => digits[cell] && PEERS[cell]!.some((peer) => digits[peer] === digits[cell]),
  );

export const isSolved = (digits: readonly number[]): boolean =>
  !digits.includes(0) && conflictsIn(digits).length === 0;

export const EMPTY_PUZZLE = ".".repeat(81);
