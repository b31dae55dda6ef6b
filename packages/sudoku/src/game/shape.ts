import { PEERS } from "../board/geometry.ts";

/** All that playing needs to know of a kind of Sudoku. */
export interface Shape {
  /** The highest digit, and the length of a side. */
  size: number;
  /** For each cell, the others that may not hold the same digit. */
  peers: readonly (readonly number[])[];
}

export const CLASSIC: Shape = { size: 9, peers: PEERS };

/** A set of digits is a mask in which bit n stands for the digit n. Digit 0 is no digit. */
export const bitOf = (digit: number): number => (digit === 0 ? 0 : 1 << digit);
export const maskOf = (digits: readonly number[]): number =>
  digits.reduce((mask, digit) => mask | bitOf(digit), 0);

/** Digits above 9 are written from A, and a blank as a dot or 0. */
export const digitsOf = (line: string): number[] =>
  Array.from(line, (cell) => parseInt(cell, 17) || 0);
export const lineOf = (digits: readonly number[]): string =>
  digits.map((digit) => (digit ? digit.toString(17).toUpperCase() : ".")).join("");
export const blanksIn = (line: string): number => digitsOf(line).filter((digit) => !digit).length;

/** The digits that none of a cell's peers holds. */
export function unseenAt(digits: readonly number[], cell: number, shape = CLASSIC): number {
  let unseen = (2 << shape.size) - 2;
  for (const peer of shape.peers[cell]!) unseen &= ~bitOf(digits[peer]!);
  return unseen;
}

export const candidatesAt = (digits: readonly number[], cell: number, shape = CLASSIC): number =>
  digits[cell] ? 0 : unseenAt(digits, cell, shape);

export const conflictsIn = (digits: readonly number[], shape = CLASSIC): number[] =>
  [...digits.keys()].filter((cell) => bitOf(digits[cell]!) & ~unseenAt(digits, cell, shape));

export const isSolved = (digits: readonly number[], shape = CLASSIC): boolean =>
  !digits.includes(0) && conflictsIn(digits, shape).length === 0;
