// Grids of 4, 6 and 16 digits as people type them: a row a line, or all on one.
import type { Size } from "../../geometry/cells.ts";
import { lineOf } from "../../geometry/digits.ts";
import { unwrap } from "../parts/cells.ts";

const BLANK = /^[-._*xX?·]*$/;
const CELL = /^([-._*xX?·\dA-Pa-p]?|[01]\d|\.\.|--|__)$/;

export const OTHER_SIZES = [4, 6, 16];

export const isCell = (text: string): boolean => CELL.test(text);

/** One slip among digits, or a sheet's `#REF!`, leaves a row a row. Above a grid, a lone word is a title. */
function isRow(cells: string[], inGrid: boolean): boolean {
  const [slip, another] = cells.filter((cell) => !isCell(cell));
  if (slip === undefined || /^#[A-Z]/.test(slip)) return true;
  return (
    another === undefined &&
    cells.length <= 16 &&
    (inGrid || cells.some((cell) => /^\d+$/.test(cell)))
  );
}

/** The ways to cut a line into cells: at commas or tabs, at spaces, or a character at a time. */
function cuts(text: string): string[][] {
  const bare = text
    .replace(/\s(#(?![A-Z/\d]{3,6}[!?]?(\s|[,;]|$))|\/\/).*/, "")
    .replace(/["'[\](){}]/g, "");
  if (/[,;\t]/.test(bare)) {
    const fields = bare.split(/[,;\t]/).map(unwrap);
    const filled = fields.filter(Boolean);
    const withoutLastComma = fields[fields.length - 1] === "" ? fields.slice(0, -1) : [];
    const alone = filled.length === 1 && filled[0]!.length > 2 ? [...filled[0]!] : [];
    return [fields, withoutLastComma, alone];
  }
  const spaced = bare.replace(/[|!+]/g, " ").trim();
  const boxed = /^\s*\|(.*)\|\s*$/
    .exec(bare)?.[1]
    ?.split("|")
    .map((field) => field.trim());
  return [spaced.split(/\s+/), [...spaced.replace(/\s/g, "")], boxed ?? []];
}

/** A line's cells, if it has one of these numbers of them. */
export function cellsIn(
  text: string,
  counts: readonly number[],
  inGrid = false,
): string[] | undefined {
  const ways = cuts(text);
  // Nine fields are a classic row, whatever their characters add up to.
  if (ways[0]!.length === 9 && /[,;\t]/.test(text)) return undefined;
  const fitting = ways.filter((cells) => counts.includes(cells.length));
  // Cut into characters, any word with a digit in it would pass for a row with a slip.
  const withSlip = fitting[0] === ways[0] && isRow(ways[0]!, inGrid) ? ways[0] : undefined;
  return fitting.find((cells) => cells.every(isCell)) ?? withSlip;
}

/**
 * Which cells stand for the digits from 1 on. A 0 is a blank, unless the grid has no 16 or G and its
 * blanks are written otherwise or it has none; then the digits are 0 to F.
 */
function alphabetOf(cells: string[], size: Size): (cell: string) => number {
  const value = (cell: string) => parseInt(cell, cell.length > 1 ? 10 : 36);
  if (size < 16) return value;
  const written = cells.filter((cell) => !BLANK.test(cell));
  if (written.every((cell) => /^[a-p0]$/i.test(cell)))
    return (cell) => Math.max(0, value(cell) - 9);
  const zeros = written.filter((cell) => value(cell) === 0).length;
  const hasOtherBlanks = written.length < cells.length;
  const fromZero = zeros > 0 && zeros <= size && (hasOtherBlanks || zeros === size);
  const highest = Math.max(...written.map(value));
  return fromZero && highest < size ? (cell) => value(cell) + 1 : value;
}

/** Undefined if a cell is no digit of this size. */
export function givensIn(cells: string[], size: Size): string | undefined {
  if (!cells.every(isCell)) return undefined;
  const digitOf = alphabetOf(cells, size);
  const digits = cells.map((cell) => (BLANK.test(cell) ? 0 : digitOf(cell)));
  return digits.every((digit) => digit <= size) ? lineOf(digits) : undefined;
}

/** Whether sixteen cells can only be a whole 4 × 4, since a row could not hold a digit twice. */
export function isSmallPuzzle(cells: string[]): boolean {
  return /([1-4]).*\1/.test(givensIn(cells, 4) ?? "");
}
