import { drawGrid, drawSudoku, piecesOf } from "../board/layout.ts";
import { type Puzzle, toCells } from "../board/puzzle.ts";
import { lineOf } from "../geometry/digits.ts";
import type { Progress } from "./parts/progress.ts";

/** The formats that can be written. */
export const FORMATS = ["sudoku", "line", "sdk", "ss", "opensudoku", "csv", "json", "sdm"] as const;

export type Format = (typeof FORMATS)[number];

/** A file is `head`, its entries with `between` between them, and `tail`. */
export interface Layout {
  /** The usual ending of a file's name, without the dot. */
  extension: string;
  head: string;
  /** Takes 81 cells with `.` for a blank. */
  entry(line: string): string;
  between: string;
  tail: string;
}

const LAYOUTS: Record<Format, Pick<Layout, "entry"> & Partial<Layout>> = {
  sudoku: { entry: drawSudoku, between: "\n" },
  line: { extension: "txt", entry: (line) => `${line}\n` },
  // LibreSudoku and OpenSudoku refuse dots.
  sdm: { entry: (line) => `${line.replaceAll(".", "0")}\n` },
  // The heading also keeps a full grid from being read as the solution of the grid above.
  sdk: { entry: (line) => drawGrid(line, (row) => row), between: "\n[Puzzle]\n" },
  ss: {
    entry: (line) => drawGrid(line, (row) => piecesOf(row, 3).join("|"), "-----------"),
    between: "\n",
  },
  opensudoku: {
    head: '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Ninedots</name>\n',
    entry: (line) => `  <game data="${line.replaceAll(".", "0")}" />\n`,
    tail: "</opensudoku>\n",
  },
  csv: { head: "puzzle\n", entry: (line) => `${line}\n` },
  json: { head: "[", entry: (line) => `\n  "${line}"`, between: ",", tail: "\n]\n" },
};

/** A format's parts, for writing a file piece by piece. */
export function layoutOf(format: Format): Layout {
  if (!FORMATS.includes(format)) {
    throw new RangeError(`The format is one of ${FORMATS.join(", ")}, not "${format}"`);
  }
  return { extension: format, head: "", between: "", tail: "", ...LAYOUTS[format] };
}

/** The text of a file that holds these puzzles, valid or not. */
export function write(puzzles: Puzzle | readonly Puzzle[], format: Format): string {
  const { head, entry, between, tail } = layoutOf(format);
  const lines = [puzzles].flat().map((puzzle) => lineOf(toCells(puzzle)));
  return head + lines.map(entry).join(between) + tail;
}

/** A game in SadMan's `.sdk`, which has a place for the player's digits and for one kind of notes. */
export function writeProgress(puzzle: string, { digits, centre, corner }: Progress): string {
  const rows = (line: string) => drawGrid(line, (row) => row);
  const notes = centre.map((mask, cell) => {
    const noted = [..."123456789"].filter((digit) => (mask | corner[cell]!) & (1 << Number(digit)));
    return noted.join("") + (cell % 9 === 8 ? "\n" : ",");
  });
  return `[Puzzle]\n${rows(puzzle)}[State]\n${rows(digits)}[PencilMarks]\n${notes.join("")}`;
}
