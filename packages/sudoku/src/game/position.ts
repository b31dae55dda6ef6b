import { bitOf, digitsOf } from "../geometry/digits.ts";
import type { Shape } from "../geometry/shape.ts";
import { candidatesAt, unseenAt } from "../puzzle/conflicts.ts";
import { shapeOf } from "../puzzle/sudoku.ts";
import { type Mark, marksBeyond, withMarks } from "./markup.ts";

/** What is on the board at one moment. Each list has an entry for each cell; notes are digit masks. */
export interface BoardState {
  shape: Shape;
  givens: readonly number[];
  digits: number[];
  corner: number[];
  centre: number[];
  colours: number[];
  markup: readonly Mark[];
  /** Whether the centre notes follow the digits as candidates. */
  automatic: boolean;
  /** The centre notes from before they became automatic, which return afterwards. */
  ownNotes: number[];
  /** Candidates that the player or a hint has ruled out, which automatic notes leave out. */
  struck: number[];
  /** Notes that a digit took away, which return if that digit goes. */
  displaced: Record<NoteKind, number[]>;
}

export type NoteKind = "corner" | "centre";

/**
 * A move says what cells hold afterwards, never "the opposite of what they held", so it means the
 * same whichever other moves are merged in before it. Digit 0 and colour 0 clear.
 */
export type BoardMove =
  | { type: "digit"; cells: number[]; digit: number }
  | { type: NoteKind; cells: number[]; digit: number; on: boolean }
  | { type: "colour"; cells: number[]; colour: number }
  | { type: "mark"; marks: Mark[]; on: boolean }
  | { type: "clear-notes"; cells: number[] }
  | { type: "automatic"; on: boolean }
  /** A hint's step: [cell, digit] pairs to place and to strike from the notes. */
  | { type: "step"; place: [number, number][]; strike: [number, number][] }
  | { type: "restart" };

function startFrom(givens: readonly number[], shape: Shape): BoardState {
  const nothing = () => givens.map(() => 0);
  return {
    shape,
    givens,
    digits: [...givens],
    corner: nothing(),
    centre: nothing(),
    colours: nothing(),
    markup: [],
    automatic: false,
    ownNotes: nothing(),
    struck: nothing(),
    displaced: { corner: nothing(), centre: nothing() },
  };
}

export const startOf = (puzzle: string, shape = shapeOf(puzzle)): BoardState =>
  startFrom(digitsOf(puzzle), shape);

export const copyOf = (position: BoardState): BoardState => ({
  ...position,
  digits: [...position.digits],
  corner: [...position.corner],
  centre: [...position.centre],
  colours: [...position.colours],
  ownNotes: [...position.ownNotes],
  struck: [...position.struck],
  displaced: { corner: [...position.displaced.corner], centre: [...position.displaced.centre] },
});

/** The notes that are the player's own writing. */
const writtenKinds = ({ automatic }: BoardState): NoteKind[] =>
  automatic ? ["corner"] : ["corner", "centre"];

const automaticAt = ({ digits, shape, struck }: BoardState, cell: number) =>
  candidatesAt(digits, cell, shape) & ~struck[cell]!;

function lift(position: BoardState, cell: number): void {
  const { digits, centre, shape, displaced } = position;
  const freed = bitOf(digits[cell]!);
  if (!freed) return;
  digits[cell] = 0;
  for (const other of [cell, ...shape.peers[cell]!]) {
    for (const kind of writtenKinds(position)) {
      const back =
        displaced[kind][other]! && displaced[kind][other]! & unseenAt(digits, other, shape);
      position[kind][other]! |= back;
      displaced[kind][other]! &= ~back;
    }
    if (position.automatic) centre[other]! |= freed & automaticAt(position, other);
  }
  if (position.automatic) centre[cell] = automaticAt(position, cell);
}

/** The cell's own notes stay, hidden, so that they return if the digit is erased. */
function place(position: BoardState, cell: number, digit: number): void {
  if (position.givens[cell]) return;
  lift(position, cell);
  position.digits[cell] = digit;
  const bit = bitOf(digit);
  const kinds = writtenKinds(position);
  for (const peer of position.shape.peers[cell]!) {
    for (const kind of kinds) position.displaced[kind][peer]! |= position[kind][peer]! & bit;
    position.corner[peer]! &= ~bit;
    position.centre[peer]! &= ~bit;
  }
}

function note(
  position: BoardState,
  kind: NoteKind,
  cell: number,
  digit: number,
  on: boolean,
): void {
  const bit = bitOf(digit);
  position[kind][cell] = on ? position[kind][cell]! | bit : position[kind][cell]! & ~bit;
  position.displaced[kind][cell]! &= ~bit;
  if (kind === "corner") return;
  // Taking off a note of one's own may only mend a slip of the finger, so it rules nothing out.
  if (on) position.struck[cell]! &= ~bit;
  else if (position.automatic) position.struck[cell]! |= bit;
}

function clearNotes(position: BoardState, cell: number): void {
  const { corner, centre, struck, displaced } = position;
  corner[cell] = struck[cell] = displaced.corner[cell] = displaced.centre[cell] = 0;
  centre[cell] = position.automatic ? automaticAt(position, cell) : 0;
}

function setAutomatic(position: BoardState, on: boolean): void {
  if (position.automatic === on) return;
  position.automatic = on;
  const { centre, ownNotes, struck, displaced } = position;
  for (const cell of centre.keys()) {
    if (on) ownNotes[cell] = centre[cell]! | displaced.centre[cell]!;
    centre[cell] = automaticAt(position, cell) & (on ? ~0 : ownNotes[cell]!);
    displaced.centre[cell] = on ? 0 : ownNotes[cell]! & ~centre[cell] & ~struck[cell]!;
  }
}

function strike(position: BoardState, cell: number, digit: number): void {
  position.centre[cell] ||= automaticAt(position, cell);
  note(position, "centre", cell, digit, false);
  note(position, "corner", cell, digit, false);
  position.struck[cell]! |= bitOf(digit);
}

/** Makes a move on `position` itself. Any move applies to any position. */
export function makeMove(position: BoardState, move: BoardMove): void {
  switch (move.type) {
    case "digit":
      return move.cells.forEach((cell) => place(position, cell, move.digit));
    case "corner":
    case "centre":
      return move.cells.forEach((cell) => note(position, move.type, cell, move.digit, move.on));
    case "colour":
      return move.cells.forEach((cell) => (position.colours[cell] = move.colour));
    case "mark":
      position.markup = withMarks(position.markup, [move]);
      return;
    case "clear-notes":
      return move.cells.forEach((cell) => clearNotes(position, cell));
    case "automatic":
      return setAutomatic(position, move.on);
    case "step":
      for (const [cell, digit] of move.strike) strike(position, cell, digit);
      for (const [cell, digit] of move.place) place(position, cell, digit);
      return;
    case "restart":
      Object.assign(position, startFrom(position.givens, position.shape));
  }
}

export function applyMove(position: BoardState, move: BoardMove): BoardState {
  const next = copyOf(position);
  makeMove(next, move);
  return next;
}

/** Whether a player would see no difference. Notes under a digit do not show. */
export const looksSame = (a: BoardState, b: BoardState): boolean =>
  a.automatic === b.automatic &&
  a.markup.length === b.markup.length &&
  marksBeyond(a.markup, b.markup).length === 0 &&
  a.digits.every(
    (digit, cell) =>
      digit === b.digits[cell] &&
      a.colours[cell] === b.colours[cell] &&
      (digit || (a.corner[cell] === b.corner[cell] && a.centre[cell] === b.centre[cell])),
  );
