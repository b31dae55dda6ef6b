// A game in progress: reading what a caller gives of it, and making a step on it.
import { membersOf } from "../geometry/bits.ts";
import { upTo } from "../geometry/cells.ts";
import { digitsOf, lineOf, maskOf } from "../geometry/digits.ts";
import type { Shape } from "../geometry/shape.ts";
import { Grid } from "../logic/grid.ts";
import type { AnyStep } from "../logic/step.ts";
import { InvalidPuzzleError } from "../puzzle/errors.ts";
import type { Problem } from "./problem.ts";

type Notes = readonly (readonly number[] | null | undefined)[];

/** Cells are in reading order. The two entries differ in how they take a puzzle and digits. */
export interface Position<Given = string, Digits = string> {
  /** The givens. */
  puzzle: Given;
  /** The player's digits, as a string or a number for each cell. It may repeat the givens or not. */
  digits?: Digits | readonly number[];
  /** Each cell's noted digits. A cell without notes has all the candidates that the digits allow. */
  notes?: Notes;
}

/** A position as plain data, with the givens among its digits. */
export interface PlainPosition<Given = string> {
  puzzle: Given;
  digits: string;
  notes: number[][];
}

/** What the engine takes. */
export type OpenPosition = Position<Problem>;

const isDigit = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

/** Each cell's given or, failing that, the player's digit. */
function valuesOf({ puzzle: { givens, shape }, digits }: OpenPosition): Uint8Array {
  if (digits === undefined) return givens.slice();
  const isLine = typeof digits === "string" && /^[.0-9a-g]*$/i.test(digits);
  if (!isLine && !Array.isArray(digits)) {
    throw new InvalidPuzzleError("A position's digits are a list, or a string like the givens");
  }
  const { size, cellCount } = shape;
  const entered = typeof digits === "string" ? digitsOf(digits) : Array.from(digits);
  if (entered.length !== cellCount || !entered.every((digit) => isDigit(digit, 0, size))) {
    throw new InvalidPuzzleError(`A position's digits are ${cellCount} integers from 0 to ${size}`);
  }
  return givens.map((given, cell) => given || entered[cell]!);
}

/** A mask for each cell; 0 for no notes. */
export function notesOf(notes: Notes = [], { size, cellCount }: Shape): number[] {
  const isList = (list: unknown) =>
    Array.isArray(list) && list.every((digit) => isDigit(digit, 1, size));
  if (
    !Array.isArray(notes) ||
    notes.length > cellCount ||
    !notes.every((list) => isList(list ?? []))
  ) {
    const message = `A position's notes are a list of digits for each of ${cellCount} cells`;
    throw new InvalidPuzzleError(message);
  }
  return upTo(cellCount).map((cell) => maskOf(notes[cell] ?? []));
}

export function gridWith(shape: Shape, values: ArrayLike<number>, notes: readonly number[]): Grid {
  const grid = Grid.of(values, shape);
  notes.forEach((noted, cell) => {
    if (noted === 0) return;
    for (const digit of membersOf(grid.digits[cell]! & ~noted)) grid.strike(cell, digit);
  });
  return grid;
}

/** Checks a position. Throws `InvalidPuzzleError`. */
export function readPosition(position: OpenPosition) {
  const { shape } = position.puzzle;
  const [values, notes] = [valuesOf(position), notesOf(position.notes, shape)];
  return { values, notes, grid: gridWith(shape, values, notes) };
}

/** Each cell's candidates: what the digits allow, narrowed by its notes. None for a filled cell. */
export const candidatesOf = (position: OpenPosition): number[][] =>
  Array.from(readPosition(position).grid.digits, membersOf);

export type Changes = Pick<AnyStep, "placements" | "eliminations">;

/**
 * The position after a step. A cell that loses a candidate gets notes if it had none, since
 * nothing else would record the loss; a placed digit leaves its peers' notes.
 */
export function applyStep(position: OpenPosition, step: Changes): PlainPosition<Problem> {
  const { puzzle } = position;
  const { size, peers } = puzzle.shape;
  const { values, notes, grid } = readPosition(position);
  for (const { row, col, digit } of step.eliminations) {
    const cell = row * size + col;
    notes[cell] = grid.digits[cell]! &= ~(1 << digit);
  }
  for (const { row, col, digit } of step.placements) {
    const cell = row * size + col;
    values[cell] = digit;
    notes[cell] = 0;
    for (const peer of peers[cell]!) notes[peer]! &= ~(1 << digit);
  }
  return { puzzle, digits: lineOf(values), notes: notes.map(membersOf) };
}
