import { digitsOf, lineOf, type Position, startOf } from "ninedots-sudoku/game";
import { CELL_COLOURS } from "../../contract/constants.ts";
import { CELLS } from "./cells.ts";

// Two base-32 characters hold one cell's notes, with the digit 1 as the lowest bit.
const writeNotes = (notes: number[]) =>
  notes.map((mask) => (mask >> 1).toString(32).padStart(2, "0")).join("");
const readNotes = (text: string) =>
  CELLS.map((cell) => parseInt(text.slice(cell * 2, cell * 2 + 2), 32) << 1);

const GRID = /^[.0-9]{81}$/;
const NOTES = /^([0-9a-f][0-9a-v]){81}$|^$/;
const COLOURS = new RegExp(`^[0-${CELL_COLOURS}]{81}$|^$`);

// Zeros, because chat apps take a link's final full stops for punctuation.
const writeDigits = (digits: readonly number[]) => digits.join("");

export function puzzleLink(position: Position, withProgress: boolean): string {
  const query = new URLSearchParams({ puzzle: writeDigits(position.givens) });
  if (withProgress) {
    if (position.automatic) query.set("auto", "1");
    query.set("digits", writeDigits(position.digits));
    for (const kind of ["centre", "corner"] as const) {
      if (position[kind].some(Boolean)) query.set(kind, writeNotes(position[kind]));
    }
    if (position.colours.some(Boolean)) query.set("colours", writeDigits(position.colours));
  }
  return `/sudoku/open?${query}`;
}

/** The puzzle and the board in a link's query, or null if the link is damaged. */
export function readPuzzleLink(query: URLSearchParams): { puzzle: string; board: Position } | null {
  const [puzzle, centre, corner, colours] = ["puzzle", "centre", "corner", "colours"].map(
    (name) => query.get(name) ?? "",
  ) as [string, string, string, string];
  const digits = query.get("digits") ?? puzzle;
  const whole = GRID.test(puzzle) && GRID.test(digits) && COLOURS.test(colours);
  if (!whole || !NOTES.test(centre) || !NOTES.test(corner)) return null;
  const start = startOf(puzzle);
  const board = {
    ...start,
    digits: digitsOf(digits).map((digit, cell) => start.givens[cell] || digit),
    centre: readNotes(centre),
    corner: readNotes(corner),
    colours: colours ? digitsOf(colours) : start.colours,
    automatic: query.has("auto"),
  };
  return { puzzle: lineOf(start.givens), board };
}
