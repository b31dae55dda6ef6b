import { InvalidPuzzleError } from "../puzzle/errors.ts";
import { columnOf, rowOf } from "../geometry/cells.ts";
import { toCells, toLine, type Puzzle } from "../board/puzzle.ts";
import { membersOf } from "../geometry/bits.ts";
import { Grid } from "../logic/grid.ts";
import { CLASSIC_LAYOUT, type Layout } from "../logic/layout.ts";
import type { Step } from "../logic/step.ts";

/** A game in progress. Cells are in reading order. */
export interface Position {
  /** The givens. */
  puzzle: Puzzle;
  /** The player's digits, as a board, a string or 81 numbers. It may repeat the givens or not. */
  digits?: Puzzle | readonly number[];
  /** Each cell's noted digits. A cell without notes has all the candidates that the digits allow. */
  notes?: readonly (readonly number[] | null | undefined)[];
}

/** A position as plain data, with the givens among its digits. */
export interface PlainPosition extends Position {
  puzzle: string;
  digits: string;
  notes: number[][];
}

export interface ReadPosition {
  givens: Uint8Array;
  values: Uint8Array;
  /** A mask for each cell; 0 for no notes. */
  notes: number[];
}

const isDigit = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

/** A board's locked cells are its givens, and the others are the player's. */
function givensOf(puzzle: Puzzle): Uint8Array {
  const cells = toCells(puzzle);
  if (typeof puzzle === "string") return cells;
  return cells.map((value, cell) => (puzzle[rowOf(cell)]![columnOf(cell)]!.locked ? value : 0));
}

export function listedDigits(digits: readonly number[], size: number): Uint8Array {
  const cells = size * size;
  if (digits.length !== cells || !Array.from(digits).every((digit) => isDigit(digit, 0, size))) {
    throw new InvalidPuzzleError(`A position's digits are ${cells} integers from 0 to ${size}`);
  }
  return Uint8Array.from(digits);
}

const digitsOf = (digits: Puzzle | readonly number[]) =>
  Array.isArray(digits) ? listedDigits(digits, 9) : toCells(digits as Puzzle);

export function notesOf(notes: NonNullable<Position["notes"]>, size: number): number[] {
  const length = size * size;
  const isList = (list: unknown) =>
    Array.isArray(list) && list.every((digit) => isDigit(digit, 1, size));
  if (
    !Array.isArray(notes) ||
    notes.length > length ||
    !notes.every((list) => isList(list ?? []))
  ) {
    const message = `A position's notes are a list of digits for each of ${length} cells`;
    throw new InvalidPuzzleError(message);
  }
  return Array.from({ length }, (_, cell) =>
    ((notes[cell] ?? []) as number[]).reduce((mask, digit) => mask | (1 << digit), 0),
  );
}

export function readPosition(input: Position | Puzzle): ReadPosition {
  const isPosition = typeof input === "object" && input !== null && "puzzle" in input;
  const { puzzle, digits = puzzle, notes = [] }: Position = isPosition ? input : { puzzle: input };
  const givens = givensOf(puzzle);
  const values = digitsOf(digits).map((digit, cell) => givens[cell] || digit);
  return { givens, values, notes: notesOf(notes, 9) };
}

export function gridOf({ values, notes }: ReadPosition, layout = CLASSIC_LAYOUT): Grid {
  const grid = Grid.of(values, layout);
  notes.forEach((noted, cell) => {
    if (noted === 0) return;
    for (const digit of membersOf(layout.allDigits & ~noted)) grid.strike(cell, digit);
  });
  return grid;
}

/** Each cell's candidates: what the digits allow, narrowed by its notes. None for a filled cell. */
export function candidatesOf(position: Position | Puzzle): number[][] {
  return Array.from(gridOf(readPosition(position)).digits, membersOf);
}

export type Changes = Pick<Step, "placements" | "eliminations">;

/** Makes a step on `read` itself. */
export function makeStep(read: ReadPosition, changes: Changes, layout: Layout): void {
  const { values, notes } = read;
  const { digits } = gridOf(read, layout);
  for (const { row, col, digit } of changes.eliminations) {
    const cell = row * layout.size + col;
    notes[cell] = digits[cell]! &= ~(1 << digit);
  }
  for (const { row, col, digit } of changes.placements) {
    const cell = row * layout.size + col;
    values[cell] = digit;
    notes[cell] = 0;
    for (const peer of layout.shape.peers[cell]!) notes[peer]! &= ~(1 << digit);
  }
}

/**
 * The position after a step. A cell that loses a candidate gets notes if it had none, since
 * nothing else would record the loss; a placed digit leaves its peers' notes.
 */
export function applyStep(position: Position | Puzzle, step: Changes): PlainPosition {
  const read = readPosition(position);
  makeStep(read, step, CLASSIC_LAYOUT);
  const { givens, values, notes } = read;
  return { puzzle: toLine(givens), digits: toLine(values), notes: notes.map(membersOf) };
}
