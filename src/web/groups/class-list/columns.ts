// Guesses what each column of a class list holds. The teacher sees the guess, and can correct it.
import * as words from "./headings.ts";
import { lettersOf } from "./headings.ts";
import type { Row, Sheet } from "./sheet.ts";

export const COLUMN_ROLES = ["whole", "given", "family", "unused"] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Which column has each part of a name. */
export interface Columns {
  whole?: number;
  given?: number;
  family?: number;
  /** Whether a whole name starts with the family's, if the list says so. */
  familyFirst?: boolean;
}

export interface Layout extends Columns {
  header?: Row;
}

/** A header stands among the first rows, below a few titles at most. */
export const HEADER_WITHIN = 12;

export const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー・\s]+$/u;

export const withoutNumber = (cell: string): string =>
  cell.replace(/^(?:\d+[.)]\s*|\d+\s+|[-•*]\s+)(?=\S)/, "");
export const couldBeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/@|^\d|\d{3}/.test(cell);
export const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;
const most = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length > items.length / 2;

function columnsNamedIn(cells: string[]): Columns | undefined {
  const letters = cells.map(lettersOf);
  const [given, family, name, reversed] = [
    words.GIVEN,
    words.FAMILY,
    words.NAME,
    words.NAME_FAMILY_FIRST,
  ].map((pattern) => {
    const index = letters.findIndex((word) => pattern.test(word));
    return index < 0 ? undefined : index;
  });
  if (family !== undefined && (given ?? name) !== undefined)
    return { given: given ?? name, family };
  if (reversed !== undefined) return { whole: reversed, familyFirst: true };
  // Beside "Vorname", "Name" is the family's.
  if (given !== undefined) return { given, family: name };
  const whole = name ?? family;
  return whole === undefined ? undefined : { whole };
}

/** `top` is the list's first rows. */
export function isHeader(row: Row, top: Row[]): boolean {
  const columns = columnsNamedIn(row.cells);
  if (!columns) return false;
  const has = (pattern: RegExp) => row.cells.some((cell) => pattern.test(lettersOf(cell)));
  const isSure = row.cells.some(
    (cell) => !words.DOUBTFUL.test(lettersOf(cell)) && columnsNamedIn([cell]),
  );
  if (isSure || (has(words.GIVEN) && has(words.FAMILY))) return true;
  if (has(words.KANA)) return false;
  // What is left is a header only above all that is as wide, with no such word below it.
  const column = columns.whole ?? columns.given!;
  const contradicts = (other: Row) =>
    `${other.cells}` !== `${row.cells}` &&
    (other.cells[column] === row.cells[column] ||
      (other.line < row.line && widthOf(other) >= widthOf(row)));
  return widthOf(row) === 1 || !top.some(contradicts);
}

/** A header in an unknown language still has a word above a column of numbers, emails or sexes. */
function unknownHeader(rows: Row[]): Row | undefined {
  const at = rows.findIndex((row) => widthOf(row) > 1);
  const below = rows.slice(at + 1, at + HEADER_WITHIN).filter((row) => widthOf(row) > 1);
  const isValue = (cell = "") => /[\d@]/.test(cell) || words.SEX_OR_ROLE.test(cell);
  const heads = (cell: string, column: number) =>
    /\p{L}/u.test(cell) && !isValue(cell) && below.every(({ cells }) => isValue(cells[column]));
  return below.length > 1 && rows[at]?.cells.some(heads) ? rows[at] : undefined;
}

/** Sexes, houses and classes repeat, as names do not. */
function holdsNames(cells: string[]): boolean {
  const names = cells.filter((cell) => couldBeName(cell) && !words.SEX_OR_ROLE.test(cell));
  const repeats = names.length >= 4 && new Set(names).size <= names.length / 2;
  return names.length > 0 && names.length >= cells.length / 2 && !repeats;
}

/** With no header that is understood: the first columns that hold names. */
function columnsByContent(all: Row[], { spacedCommas }: Sheet): Columns {
  const rows = [...new Map(all.map((row) => [`${row.cells}`, row])).values()];
  const cellsIn = (column: number) => rows.map(({ cells }) => withoutNumber(cells[column] ?? ""));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const named = [...Array(width).keys()].filter((column) => holdsNames(cellsIn(column)));
  const [first = 0, second] = named;
  if (second === undefined) return { whole: first };
  const firsts = cellsIn(first).filter(Boolean);
  if (most(firsts, (cell) => EAST_ASIAN.test(cell))) {
    const isWhole = most(firsts, (cell) => cell.length > 2);
    return isWhole ? { whole: first } : { family: first, given: second };
  }
  // As in "van Dijk, Bo".
  if (spacedCommas && !most(firsts, (cell) => /^\p{Lu}\S* \S+$/u.test(cell)))
    return { family: first, given: second };
  // Whatever stands beside a whole name is not part of it, and must not reach a card.
  return most(firsts, (cell) => cell.includes(" "))
    ? { whole: first }
    : { given: first, family: second };
}

export function guessLayout(sheet: Sheet): Layout {
  const top = sheet.rows.slice(0, HEADER_WITHIN);
  // Of a title such as "Pupils" and the header below it, the header is the later.
  // "28 pupils" is a count, and may stand below them all.
  const isCount = (row: Row) =>
    /\d/.test(`${row.cells}`) && row.cells.filter(lettersOf).length === 1;
  const known = top.filter((row) => isHeader(row, top) && !isCount(row)).at(-1);
  if (known) {
    const header = top.find(({ cells }) => `${cells}` === `${known.cells}`);
    return { ...columnsNamedIn(known.cells), header };
  }
  const header = unknownHeader(sheet.rows);
  const below = sheet.rows.filter(({ line }) => line > (header?.line ?? 0));
  return { ...columnsByContent(below, sheet), header };
}

export const roleOf = (columns: Columns, column: number): ColumnRole =>
  (["whole", "given", "family"] as const).find((role) => columns[role] === column) ?? "unused";

/** The teacher's correction. Choosing the other half of a name for a column swaps the two. */
export function withRole(layout: Layout, column: number, role: ColumnRole): Layout {
  const { header, given, family } = layout;
  if (role === "whole") return { header, whole: column };
  const was = roleOf(layout, column);
  if (role === "unused") return { ...layout, [was]: undefined };
  const parts = { given, family, [role]: column };
  const other = role === "given" ? "family" : "given";
  if (was === other) parts[other] = layout[role];
  else if (was !== "whole") parts[other] ??= layout.whole;
  return { header, ...parts };
}
