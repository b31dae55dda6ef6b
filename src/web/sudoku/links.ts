import { puzzleText, type Move } from "../../contract/sudoku-game.ts";
import { CELLS, digitsOf, lineOf } from "./cells.ts";
import { movesTo, startOf, type Position } from "./position.ts";

// Two base-32 characters hold one cell's notes.
const writeNotes = (notes: number[]) =>
  notes.map((mask) => mask.toString(32).padStart(2, "0")).join("");
const readNotes = (text: string) =>
  CELLS.map((cell) => parseInt(text.slice(cell * 2, cell * 2 + 2), 32) || 0);
const NOTES = /^([0-9a-f][0-9a-v]){81}$|^$/;

// Zeros, because chat apps take a link's final full stops for punctuation.
const writeDigits = (digits: readonly number[]) => digits.join("");

export function puzzleLink(position: Position, withProgress: boolean): string {
  const query = new URLSearchParams({ puzzle: writeDigits(position.givens) });
  if (withProgress) {
    query.set("digits", writeDigits(position.digits));
    for (const kind of ["centre", "corner"] as const) {
      if (position[kind].some(Boolean)) query.set(kind, writeNotes(position[kind]));
    }
  }
  return `/sudoku/open?${query}`;
}

/** The puzzle and progress in a link's query, or null if the link is damaged. */
export function readPuzzleLink(query: URLSearchParams): { puzzle: string; moves: Move[] } | null {
  const puzzle = query.get("puzzle") ?? "";
  const digits = query.get("digits") ?? puzzle;
  const centre = query.get("centre") ?? "";
  const corner = query.get("corner") ?? "";
  const whole = [puzzle, digits].every((text) => puzzleText.safeParse(text).success);
  if (!whole || !NOTES.test(centre) || !NOTES.test(corner)) return null;
  const start = startOf(puzzle);
  const position = {
    ...start,
    digits: digitsOf(digits).map((digit, cell) => start.givens[cell] || digit),
    centre: readNotes(centre),
    corner: readNotes(corner),
  };
  return { puzzle: lineOf(start.givens), moves: movesTo(position) };
}
