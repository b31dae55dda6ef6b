// A puzzle's link, which may carry a player's whole board. Opening and pasting both read it here.
import { givensOf, lineOf } from "../geometry/digits.ts";
import { isPuzzleText, puzzleOf } from "../puzzle/sudoku.ts";
import { CELL_COLOURS, type Mark, MAX_MARKS, type Spot, spotsOf } from "./markup.ts";
import { type BoardState, startOf } from "./position.ts";

// Base-32 characters hold one cell's notes, with the digit 1 as the lowest bit.
const noteWidth = (cells: number) => (cells > 100 ? 4 : 2);
const writeNotes = (notes: number[]) =>
  notes.map((mask) => (mask >> 1).toString(32).padStart(noteWidth(notes.length), "0")).join("");

// Zeros, because chat apps take a link's final full stops for punctuation.
const withZeros = (text: string) => text.replace(/^[^-]*/, (grid) => grid.replaceAll(".", "0"));
const writeDigits = (digits: readonly number[]) => withZeros(lineOf(digits));

const KINDS = ["tint", "note", "strong", "weak"] as const;

/** A mark is its kind's initial, then its cells, digits and colour: `n12-5-3`, or `s12-5-14-5`. */
function writeMark(mark: Mark): string {
  const numbers = [...spotsOf(mark).flat(), ...("colour" in mark ? [mark.colour] : [])];
  return mark.kind[0] + numbers.join("-");
}

function readMark(text: string, size: number): Mark | undefined {
  const kind = KINDS.find((one) => one[0] === text[0]);
  const [cell = NaN, digit = NaN, third = NaN, fourth = NaN] = text.slice(1).split("-").map(Number);
  const [at, to]: [Spot, Spot] = [
    [cell, digit],
    [third, fourth],
  ];
  const within = (value: number, least: number, most: number) =>
    Number.isInteger(value) && value >= least && value <= most;
  const fits = ([cell, digit]: Spot) => within(cell, 0, size ** 2 - 1) && within(digit, 1, size);
  if (kind === "strong" || kind === "weak")
    return fits(at) && fits(to) ? { kind, from: at, to } : undefined;
  if (!kind || !within(third, 1, CELL_COLOURS) || !fits([cell, kind === "tint" ? 1 : digit]))
    return undefined;
  return kind === "tint" ? { kind, cell, colour: third } : { kind, at, colour: third };
}

/** A title may hold brackets and quotes, at which a link in a message would be taken to end. */
const escaped = (text: string) =>
  encodeURIComponent(text).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

export const LINK_PATH = "/sudoku/open";

export function linkParts(position: BoardState, withProgress: boolean, pictures: boolean) {
  const query = new Map([["puzzle", withZeros(puzzleOf(position.shape, position.givens))]]);
  if (pictures) query.set("pictures", "1");
  if (withProgress) {
    if (position.automatic) query.set("auto", "1");
    query.set("digits", writeDigits(position.digits));
    for (const kind of ["centre", "corner"] as const) {
      if (position[kind].some(Boolean)) query.set(kind, writeNotes(position[kind]));
    }
    if (position.colours.some(Boolean)) query.set("colours", writeDigits(position.colours));
    if (position.markup.length > 0) query.set("marks", position.markup.map(writeMark).join("_"));
  }
  return Object.fromEntries(query);
}

export function puzzleLink(position: BoardState, withProgress: boolean, pictures = false): string {
  const parts = Object.entries(linkParts(position, withProgress, pictures));
  return `${LINK_PATH}?${parts.map(([name, value]) => `${name}=${escaped(value)}`).join("&")}`;
}

/** The puzzle and the board in a link's query, or null if the link is damaged. */
export function readPuzzleLink(
  get: (name: string) => string | null | undefined,
): { puzzle: string; board: BoardState } | null {
  const [puzzle, centre, corner, colours] = ["puzzle", "centre", "corner", "colours"].map(
    (name) => get(name) ?? "",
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
  const digits = get("digits") ?? givensOf(puzzle);
  const markup =
    get("marks")
      ?.split("_", MAX_MARKS)
      .map((text) => readMark(text, shape.size)) ?? [];
  const parts = {
    markup: markup.every(Boolean) && markup,
    digits:
      digits &&
      read(withZeros(digits), 1, 17, shape.size)?.map((digit, cell) => givens[cell] || digit),
    centre: readNotes(centre),
    corner: readNotes(corner),
    colours: read(colours, 1, 10, CELL_COLOURS),
  };
  if (!Object.values(parts).every(Boolean)) return null;
  const board = { ...start, ...parts, automatic: Boolean(get("auto")) } as BoardState;
  return { puzzle: puzzleOf(shape, givens), board };
}
