import type { Reading } from "./entry.ts";

/** What a player added to a puzzle. Notes are a mask for each cell, in which digit d is `1 << d`. */
export interface Progress {
  /** 81 cells: the givens and the player's own digits, with `.` for a blank. */
  digits: string;
  centre: number[];
  corner: number[];
}

const ALL_NOTES = 0b11_1111_1110;

export const maskOf = (digits: Iterable<unknown>): number =>
  [...digits].reduce<number>((mask, digit) => mask | (1 << Number(digit)), 0) & ALL_NOTES;

/** The digit of a mask that holds just one, or else a blank. */
export const loneDigit = (mask: number): string =>
  mask !== 0 && (mask & (mask - 1)) === 0 ? String(Math.log2(mask)) : ".";

/** Whether `grid` holds every digit of `puzzle`. */
export const continues = (grid: string, puzzle: string): boolean =>
  [...puzzle].every((given, cell) => given === "." || given === grid[cell]);

/** Givens win over the player's digits, and digits over notes. If nothing is left, there is no progress. */
export function readingOf(puzzle: string, added: Partial<Progress> = {}): Reading {
  const own = (cell: number) => added.digits?.[cell]?.replace(/[^1-9]/, ".") ?? ".";
  const digits = puzzle.replace(/\./g, (_, cell: number) => own(cell));
  const inBlanks = (notes: number[] = []) =>
    [...digits].map((digit, cell) => (digit === "." ? (notes[cell] ?? 0) & ALL_NOTES : 0));
  const [centre, corner] = [inBlanks(added.centre), inBlanks(added.corner)];
  // Every digit in every blank is how some formats say "no notes".
  if (centre.every((mask, cell) => mask === ALL_NOTES || digits[cell] !== ".")) centre.fill(0);
  const untouched = digits === puzzle && !centre.some(Boolean) && !corner.some(Boolean);
  return untouched ? { puzzle } : { puzzle, progress: { digits, centre, corner } };
}

const unitsOf = (cell: number) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, column, Math.floor(row / 3) * 3 + Math.floor(column / 3)] as const;
};

export const boxOf = (cell: number): number => unitsOf(cell)[2];

/** The notes of a program that stores what was struck out, as `[cell, digit]`, and not what is left. */
export function notesLeft(digits: string, struck: [number, number][]): number[] {
  if (struck.length === 0) return [];
  const seen = new Array<number>(27).fill(0);
  const places = (cell: number) => unitsOf(cell).map((unit, kind) => kind * 9 + unit);
  [...digits].forEach((digit, cell) => places(cell).forEach((at) => (seen[at]! |= maskOf(digit))));
  const notes = [...digits].map((_, cell) =>
    places(cell).reduce((mask, at) => mask & ~seen[at]!, ALL_NOTES),
  );
  for (const [cell, digit] of struck) if (cell < 81) notes[cell]! &= ~(1 << digit);
  return notes;
}
