import type { Move } from "../../contract/sudoku-game.ts";
import { bitOf, candidatesAt, CELLS, DIGITS, digitsOf, PEERS } from "./cells.ts";

/** What is on the board at one moment. Each list has 81 entries; notes are digit masks. */
export interface Position {
  givens: readonly number[];
  digits: number[];
  corner: number[];
  centre: number[];
  colours: number[];
  /** Whether the centre notes follow the digits as candidates. */
  automatic: boolean;
  /** The centre notes from before they became automatic, which return afterwards. */
  ownNotes: readonly number[];
}

export type BoardMove = Exclude<Move, { type: "undo" | "redo" }>;

const nothing = () => CELLS.map(() => 0);

function startFrom(givens: readonly number[]): Position {
  const empty = { corner: nothing(), centre: nothing(), colours: nothing() };
  return { givens, digits: [...givens], ...empty, automatic: false, ownNotes: nothing() };
}

export const startOf = (puzzle: string): Position => startFrom(digitsOf(puzzle));

function clear(position: Position, cell: number): void {
  const { digits, centre } = position;
  const freed = bitOf(digits[cell]!);
  digits[cell] = 0;
  if (!position.automatic || !freed) return;
  centre[cell] = candidatesAt(digits, cell);
  for (const peer of PEERS[cell]!) centre[peer]! |= freed & candidatesAt(digits, peer);
}

/** The cell's own notes stay, hidden, so that they return if the digit is erased. */
function place(position: Position, cell: number, digit: number): void {
  clear(position, cell);
  position.digits[cell] = digit;
  for (const peer of PEERS[cell]!) {
    position.corner[peer]! &= ~bitOf(digit);
    position.centre[peer]! &= ~bitOf(digit);
  }
}

/** Takes off one layer: digits if the cells hold any, else notes, else colours. */
function erase(position: Position, cells: number[]): void {
  const { givens, digits, corner, centre, colours } = position;
  const entered = cells.filter((cell) => digits[cell] && !givens[cell]);
  const fresh = (cell: number) => (position.automatic ? candidatesAt(digits, cell) : 0);
  const noted = cells.filter(
    (cell) => !digits[cell] && (corner[cell] || centre[cell] !== fresh(cell)),
  );
  if (entered.length > 0) for (const cell of entered) clear(position, cell);
  else if (noted.length > 0)
    for (const cell of noted) [corner[cell], centre[cell]] = [0, fresh(cell)];
  else for (const cell of cells) colours[cell] = 0;
}

/** A digit, note or colour that all the cells have already is taken off again. */
function change(position: Position, move: Exclude<BoardMove, { type: "restart" }>): void {
  const { givens, digits, centre, colours } = position;
  switch (move.type) {
    case "digit": {
      const cells = move.cells.filter((cell) => !givens[cell]);
      if (cells.every((cell) => digits[cell] === move.digit)) {
        for (const cell of cells) clear(position, cell);
      } else for (const cell of cells) place(position, cell, move.digit);
      return;
    }
    case "corner":
    case "centre": {
      const notes = position[move.type];
      const bit = bitOf(move.digit);
      const cells = move.cells.filter((cell) => !digits[cell]);
      const everywhere = cells.every((cell) => notes[cell]! & bit);
      for (const cell of cells) notes[cell] = everywhere ? notes[cell]! & ~bit : notes[cell]! | bit;
      return;
    }
    case "colour": {
      const everywhere = move.cells.every((cell) => colours[cell] === move.colour);
      for (const cell of move.cells) colours[cell] = everywhere ? 0 : move.colour;
      return;
    }
    case "erase":
      return erase(position, move.cells);
    case "candidates":
      position.automatic = !position.automatic;
      if (position.automatic) position.ownNotes = [...centre];
      for (const cell of CELLS) {
        centre[cell] =
          candidatesAt(digits, cell) & (position.automatic ? ~0 : position.ownNotes[cell]!);
      }
      return;
    case "step":
      for (const [cell, digit] of move.strike) {
        centre[cell] = (centre[cell] || candidatesAt(digits, cell)) & ~bitOf(digit);
        position.corner[cell]! &= ~bitOf(digit);
      }
      for (const [cell, digit] of move.place) if (!givens[cell]) place(position, cell, digit);
  }
}

/** Any move applies to any position, so moves from two tabs can be appended in either order. */
export function applyMove(position: Position, move: BoardMove): Position {
  if (move.type === "restart") return startFrom(position.givens);
  const next: Position = {
    ...position,
    digits: [...position.digits],
    corner: [...position.corner],
    centre: [...position.centre],
    colours: [...position.colours],
  };
  change(next, move);
  return next;
}

export const samePosition = (a: Position, b: Position): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** A few moves that lead from the start to what `position` shows. */
export function movesTo({ givens, digits, corner, centre, colours }: Position): Move[] {
  const empty = CELLS.filter((cell) => !digits[cell]);
  const noted = (notes: number[], digit: number) =>
    empty.filter((cell) => notes[cell]! & bitOf(digit));
  const moves = [
    ...DIGITS.map((digit) => {
      const cells = CELLS.filter((cell) => digits[cell] === digit && !givens[cell]);
      return { type: "digit" as const, cells, digit };
    }),
    ...DIGITS.flatMap((digit) => [
      { type: "corner" as const, cells: noted(corner, digit), digit },
      { type: "centre" as const, cells: noted(centre, digit), digit },
      {
        type: "colour" as const,
        cells: CELLS.filter((cell) => colours[cell] === digit),
        colour: digit,
      },
    ]),
  ];
  return moves.filter((move) => move.cells.length > 0);
}
