import { givensOf, lineOf, type Position, puzzleOf, startOf } from "ninedots-sudoku/game";
import { isPuzzleText } from "ninedots-sudoku/game";
import { CELL_COLOURS } from "../../contract/constants.ts";

// Base-32 characters hold one cell's notes, with the digit 1 as the lowest bit.
const noteWidth = (cells: number) => (cells > 81 ? 4 : 2);
const writeNotes = (notes: number[]) =>
  notes.map((mask) => (mask >> 1).toString(32).padStart(noteWidth(notes.length), "0")).join("");

// Zeros, because chat apps take a link's final full stops for punctuation.
const withZeros = (text: string) => text.replaceAll(".", "0");
const writeDigits = (digits: readonly number[]) => withZeros(lineOf(digits));

export function puzzleLink(position: Position, withProgress: boolean): string {
  const query = new URLSearchParams({
    puzzle: withZeros(puzzleOf(position.shape, position.givens)),
  });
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
  if (!isPuzzleText(puzzle)) return null;
  const start = startOf(puzzle);
  const { shape, givens } = start;

  /** A number for each cell, or null. A part that the link leaves out is all zeros. */
  function read(text: string, width: number, base: number, most: number): number[] | null {
    if (text === "") return givens.map(() => 0);
    if (text.length !== width * givens.length || /[^\da-v]/i.test(text)) return null;
    const numbers = givens.map((_, cell) =>
      parseInt(text.slice(cell * width, (cell + 1) * width), base),
    );
    return numbers.every((number) => number <= most) ? numbers : null;
  }
  const readNotes = (text: string) =>
    read(text, noteWidth(givens.length), 32, 2 ** shape.size - 1)?.map((mask) => mask << 1);
  const digits = query.get("digits") ?? givensOf(puzzle);
  const parts = {
    digits:
      digits &&
      read(withZeros(digits), 1, 17, shape.size)?.map((digit, cell) => givens[cell] || digit),
    centre: readNotes(centre),
    corner: readNotes(corner),
    colours: read(colours, 1, 10, CELL_COLOURS),
  };
  if (!Object.values(parts).every(Boolean)) return null;
  const board = { ...start, ...parts, automatic: query.has("auto") } as Position;
  return { puzzle: puzzleOf(shape, givens), board };
}
