// What a player had added to a puzzle, where a file or a link keeps that.
import type { Mark } from "../../game/markup.ts";
import { digitsOf, givensOf } from "../../geometry/digits.ts";
import { candidatesAt } from "../../puzzle/conflicts.ts";
import type { Reading } from "./entry.ts";

/** What a player added to a puzzle. Notes are a mask for each cell, in which digit d is `1 << d`. */
export interface Progress {
  /** Every cell: the givens and the player's own digits, with `.` for a blank. */
  digits: string;
  centre: number[];
  corner: number[];
  /** Only Ninedots' own links hold these. */
  colours?: number[];
  markup?: readonly Mark[];
  automatic?: boolean;
}

export const maskOf = (digits: Iterable<unknown>): number =>
  [...digits].reduce<number>((mask, digit) => mask | (1 << Number(digit)), 0) & ~1;

/** The digit of a mask that holds just one, or else a blank. */
export const loneDigit = (mask: number): string =>
  mask !== 0 && (mask & (mask - 1)) === 0 ? String(Math.log2(mask)) : ".";

/** Whether `grid` holds every digit of `puzzle`. */
export const continues = (grid: string, puzzle: string): boolean =>
  [...puzzle].every((given, cell) => given === "." || given === grid[cell]);

/** Givens win over the player's digits, and digits over notes. If nothing is left, there is no progress. */
export function readingOf(puzzle: string, added: Partial<Progress> = {}): Reading {
  const givens = givensOf(puzzle);
  const allNotes = (2 << Math.sqrt(givens.length)) - 2;
  const own = (cell: number) => added.digits?.[cell]?.replace(/[^1-9A-G]/, ".") ?? ".";
  const digits = givens.replace(/\./g, (_, cell: number) => own(cell));
  const inBlanks = (notes: number[] = []) =>
    [...digits].map((digit, cell) => (digit === "." ? (notes[cell] ?? 0) & allNotes : 0));
  const [centre, corner] = [inBlanks(added.centre), inBlanks(added.corner)];
  // Every digit in every blank is how some formats say "no notes".
  if (centre.every((mask, cell) => mask === allNotes || digits[cell] !== ".")) centre.fill(0);
  const untouched = digits === givens && !centre.some(Boolean) && !corner.some(Boolean);
  return untouched ? { puzzle } : { puzzle, progress: { digits, centre, corner } };
}

/** The notes of a program that stores what was struck out, as `[cell, digit]`, and not what is left. */
export function notesLeft(digits: string, struck: [number, number][]): number[] {
  if (struck.length === 0) return [];
  const placed = digitsOf(digits);
  const notes = placed.map((_, cell) => candidatesAt(placed, cell));
  for (const [cell, digit] of struck) if (cell < 81) notes[cell]! &= ~(1 << digit);
  return notes;
}
