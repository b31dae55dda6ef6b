// Text as rows of cells, whichever separator it was saved or pasted with.
import Papa from "papaparse";
import { FAMILY, lettersOf, NAME } from "./headings.ts";

export interface Row {
  /** From 1. */
  line: number;
  cells: string[];
}

export interface Sheet {
  /** Those that are not empty. */
  rows: Row[];
  /** It was typed, as in "Smith, Ann". A spreadsheet writes no space after its commas. */
  spacedCommas: boolean;
}

/** Twice the largest class, with room for headings. */
export const MOST_ROWS = 1000;
const MOST_CHARACTERS = 1024 * 1024;
/** A gradebook may have hundreds, and its names are among the first. */
const COLUMNS_READ = 100;
/** More than any name, so that a cell that is cut is still too long for one. */
const CHARACTERS_READ = 200;

const SEPARATORS = ["\t", ";", "|", ",", "、"];

const tidy = (cell: string) =>
  cell
    .replace(/\s+/g, " ")
    .slice(0, CHARACTERS_READ)
    // As a mail's recipients are copied.
    .replace(/ <[^<>\s]+@[^<>\s]+>/g, "")
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu, "")
    .trim()
    .normalize();

/** A list's rows differ in width, with a title above and "Smith, Ann" within, which misleads Papa Parse's guess. */
function separatorOf(text: string): string {
  const lines = text.replace(/"[^"\n]*"/g, "x").split("\n");
  const linesWith = (separator: string) => lines.filter((line) => line.includes(separator)).length;
  const most = Math.max(...SEPARATORS.map(linesWith));
  // The earlier ones win a near tie, as only commas are also written inside a name.
  return SEPARATORS.find((one) => linesWith(one) >= most * 0.6)!;
}

/** Names that are all on one line, with commas between, are rows of their own. */
function unfolded(rows: Row[]): Row[] {
  const cells = rows.length === 1 ? rows[0]!.cells.filter(Boolean) : [];
  const isName = (cell: string) =>
    /^[^\d@]{2,}$/.test(cell) && ![NAME, FAMILY].some((heading) => heading.test(lettersOf(cell)));
  const isRun = cells.length > 2 && cells.every(isName);
  return isRun ? cells.map((cell, index) => ({ line: index + 1, cells: [cell] })) : rows;
}

/** Undefined for a text that is too long to be a class's list. */
export function readSheet(typed: string): Sheet | undefined {
  if (typed.length > MOST_CHARACTERS) return undefined;
  const text = typed.replace(/\r+\n|[\r\u2028\u2029\v\f]/g, "\n");
  const declared = /^\ufeff?"?sep=([\t;|,:])"?\n/i.exec(text)?.[1];
  const delimiter = declared ?? separatorOf(text);
  const quoted = Papa.parse<string[]>(text, { delimiter });
  // A quote that is never closed, or that opens a nickname, would swallow the children below it.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, quoteChar: "\0" }) : quoted;
  const rows = data
    .map((cells, index) => ({ line: index + 1, cells: cells.slice(0, COLUMNS_READ).map(tidy) }))
    .slice(declared ? 1 : 0)
    .filter(({ cells }) => cells.some(Boolean));
  if (rows.length > MOST_ROWS) return undefined;
  return { rows: unfolded(rows), spacedCommas: delimiter === "," && /\p{L}, \p{L}/u.test(text) };
}
