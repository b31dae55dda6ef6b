import { InvalidPuzzleError } from "../board/errors.ts";
import { CELLS, columnOf, PEERS, rowOf } from "../board/geometry.ts";
import { toCells, toLine, type Puzzle } from "../board/puzzle.ts";
import { ALL_DIGITS, membersOf } from "./bits.ts";
import { Grid } from "./grid.ts";
import type { Step } from "./step.ts";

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

const isDigit = (value: unknown, least: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= 9;

/** A board's locked cells are its givens, and the others are the player's. */
function givensOf(puzzle: Puzzle): Uint8Array {
  const cells = toCells(puzzle);
  if (typeof puzzle === "string") return cells;
  return cells.map((value, cell) => (puzzle[rowOf(cell)]![columnOf(cell)]!.locked ? value : 0));
}

function digitsOf(digits: Puzzle | readonly number[]): Uint8Array {
  if (!Array.isArray(digits)) return toCells(digits as Puzzle);
  if (digits.length !== CELLS || !Array.from(digits).every((digit) => isDigit(digit, 0))) {
    throw new InvalidPuzzleError("A position's digits are 81 integers from 0 to 9");
  }
  return Uint8Array.from(digits);
}

function notesOf(notes: NonNullable<Position["notes"]>): number[] {
  const isList = (list: unknown) => Array.isArray(list) && list.every((digit) => isDigit(digit, 1));
  if (!Array.isArray(notes) || notes.length > CELLS || !notes.every((list) => isList(list ?? []))) {
    throw new InvalidPuzzleError("A position's notes are a list of digits for each of 81 cells");
  }
  return Array.from({ length: CELLS }, (_, cell) =>
    ((notes[cell] ?? []) as number[]).reduce((mask, digit) => mask | (1 << digit), 0),
  );
}

export function readPosition(input: Position | Puzzle): ReadPosition {
  const isPosition = typeof input === "object" && input !== null && "puzzle" in input;
  const { puzzle, digits = puzzle, notes = [] }: Position = isPosition ? input : { puzzle: input };
  const givens = givensOf(puzzle);
  const values = digitsOf(digits).map((digit, cell) => givens[cell] || digit);
  return { givens, values, notes: notesOf(notes) };
}

export function gridOf({ values, notes }: ReadPosition): Grid {
  const grid = Grid.of(values);
  notes.forEach((noted, cell) => {
    if (noted !== 0) for (const digit of membersOf(ALL_DIGITS & ~noted)) grid.strike(cell, digit);
  });
  return grid;
}

/** Each cell's candidates: what the digits allow, narrowed by its notes. None for a filled cell. */
export function candidatesOf(position: Position | Puzzle): number[][] {
  return Array.from(gridOf(readPosition(position)).digits, membersOf);
}

/**
 * The position after a step. A cell that loses a candidate gets notes if it had none, since
 * nothing else would record the loss; a placed digit leaves its peers' notes.
 */
export function applyStep(
  position: Position | Puzzle,
  { placements, eliminations }: Pick<Step, "placements" | "eliminations">,
): PlainPosition {
  const read = readPosition(position);
  const { givens, values, notes } = read;
  const { digits } = gridOf(read);
  for (const { row, col, digit } of eliminations) {
    notes[row * 9 + col] = digits[row * 9 + col]! &= ~(1 << digit);
  }
  for (const { row, col, digit } of placements) {
    values[row * 9 + col] = digit;
    notes[row * 9 + col] = 0;
    for (const peer of PEERS[row * 9 + col]!) notes[peer]! &= ~(1 << digit);
  }
  return { puzzle: toLine(givens), digits: toLine(values), notes: notes.map(membersOf) };
}
