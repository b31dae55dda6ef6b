import { badCell, FEWEST_BLANKS, isCellText, type Cut, type Source } from "./cells.ts";
import { ParseError } from "./parse-error.ts";

/** One row of a grid. Only the whole grid tells whether its cells are in order. */
export interface Row extends Source {
  /** A character each in a plain grid; a field in a sheet; a group of digits in pencil marks. */
  cells: string[];
}

const isCell = (text: string) => text.length <= 1 && isCellText(text);

/** Digits that do not repeat, perhaps after the `u` that marks a player's own. */
const isMarks = (text: string): boolean =>
  /^u?[1-9]{1,9}$/.test(text) && new Set(text).size === text.length;

export function toRow({ groups, sheet }: Cut, source: Source): Row {
  // "85. ..2 4.." packs its cells, but "8 5 12 0 …" must keep its 12 in one piece.
  const packed = !sheet && groups.length <= 4;
  return { ...source, cells: packed ? [...groups.join("")] : groups };
}

/** Programs often write a blank as -1, 10 or 99. It is one if the puzzle has no other kind of blank. */
export function withOneNumberAsBlank(cells: string[]): string[] {
  const others = cells.filter((cell) => !/^[1-9]$/.test(cell));
  const [mark = ""] = others;
  const isBlank = /^(-\d+|\d\d+)$/.test(mark) && others.every((cell) => cell === mark);
  return isBlank && others.length >= FEWEST_BLANKS
    ? cells.map((cell) => (cell === mark ? "." : cell))
    : cells;
}

/** The 81 cells of nine rows, or the first fault in them. */
export function readGrid(nine: Row[]): string | ParseError {
  const rows = withoutSpareColumns(nine);
  const cells = rows.flatMap((row) => row.cells);
  const fault = firstFault(rows, mayBeLong(cells));
  return fault ?? rows.map((row) => givensOf(row.cells)).join("");
}

/** The cells of a line that holds a whole puzzle, or its first fault. */
export function readLongRow(row: Row): string | ParseError {
  const fault = strayIn(row, mayBeLong(row.cells));
  if (fault) return fault;
  if (row.cells.length === 81) return givensOf(row.cells);
  return new ParseError("line-length", { count: row.cells.length }, row.line);
}

export function firstFault(rows: Row[], marks = false): ParseError | undefined {
  for (const row of rows) {
    const fault = strayIn(row, marks);
    if (fault) return fault;
    if (row.cells.length !== 9) {
      return new ParseError("row-length", { count: row.cells.length }, row.line);
    }
  }
  return undefined;
}

function strayIn(row: Row, marks: boolean): ParseError | undefined {
  const index = marks ? -1 : row.cells.findIndex((cell) => !isCell(cell));
  if (index < 0) return undefined;
  let column = 0;
  for (const cell of row.cells.slice(0, index)) {
    column = row.text.indexOf(cell, column) + cell.length;
  }
  return badCell(row.cells[index]!, row, row.text.indexOf(row.cells[index]!, column) + 1);
}

export const givensOf = (cells: string[]): string =>
  cells.map((cell) => (/^[1-9]$/.test(cell) ? cell : ".")).join("");

/** One group of several digits among lone ones is a slip: real candidates never stand alone. */
export function arePencilMarks(cells: string[]): boolean {
  const open = cells.filter((cell) => cell.length > 1);
  return (open.length > 1 || open[0]?.[0] === "u") && cells.every(isMarks);
}

/** Whether the cells of several characters are blanks or pencil marks, and so no slips. */
export const mayBeLong = (cells: string[]): boolean =>
  arePencilMarks(cells) || withOneNumberAsBlank(cells) !== cells;

/** Drops a sheet's empty margins or spacer columns, if there is only one way to leave nine. */
function withoutSpareColumns(rows: Row[]): Row[] {
  const width = rows[0]!.cells.length;
  if (width <= 9 || rows.some((row) => row.cells.length !== width)) return rows;
  const used = [...rows[0]!.cells.keys()].filter((i) => rows.some((row) => row.cells[i] !== ""));
  const start = windowOfNine(used[0] ?? 0, used.at(-1) ?? 0, width);
  if (used.length !== 9 && start === undefined) return rows;
  return rows.map((row) => ({
    ...row,
    cells: used.length === 9 ? used.map((i) => row.cells[i]!) : row.cells.slice(start, start! + 9),
  }));
}

/** Where the nine of `length` places that cover `first` to `last` start, if that is certain. */
export function windowOfNine(first: number, last: number, length: number): number | undefined {
  const earliest = Math.max(0, last - 8);
  return earliest === Math.min(first, length - 9) ? earliest : undefined;
}
