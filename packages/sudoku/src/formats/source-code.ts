import { isCellText } from "./parts/cells.ts";
import { cellsIn, OTHER_SIZES } from "./layouts/other-sizes.ts";

const BRACKET = /[[\]{}()]/;
const NOTHING = /^(null|none|nil|nan|undefined|nothing|empty)$/i;
/** A list this long was meant as a row, even if it is one or two short. */
const FEWEST = 7;

const QUOTED_ROW = /^(["'`])([-\d._*xX ]{9})\1$/;

/** `8`, `'8'`, `8.0`, `8u8` and `Some(8)` are all an 8. */
function cellOf(item: string): string {
  const bare = item.replace(/^(["'])(.?)\1$/, "$2").replace(/^(\d)(\.0*|[uiLf]\d{0,2})$/, "$1");
  return NOTHING.test(bare) || bare.trim() === "" ? "." : bare;
}

function rowsIn(list: string): string[][] {
  const items = list.match(/"[^"]{0,9}"|'[^']{0,9}'|[^\s,]+/g) ?? [];
  const strings = items.map((item) => QUOTED_ROW.exec(item)?.[2]);
  if (strings.every((row) => row !== undefined)) {
    return strings.map((row) => [...row.replaceAll(" ", ".")]);
  }
  const cells = items.map(cellOf);
  const good = cells.filter(
    (cell) => /^-?\d{1,4}$/.test(cell) || (cell.length === 1 && isCellText(cell)),
  ).length;
  return good >= FEWEST && good >= cells.length - 2 ? [cells] : [];
}

/**
 * The rows of cells in a line of a program, such as `int grid[9][9] = {{8, 5, 0, …},`.
 * A line with no bracket counts only `inArray`, below such a line, or if it has single quotes.
 */
export function rowsInCode(text: string, inArray: boolean): string[][] {
  const isCode = (line: string) => inArray || BRACKET.test(line) || line.includes("'");
  if (!isCode(text)) return [];
  const code = text.replace(/\/\*.{0,80}?\*\/|\s(#|\/\/|--\s|%).*|Some\((\d)\)/g, "$2");
  // A bracket in the comment after a plain row does not make it code.
  return isCode(code) ? code.split(/[[\]{}();]/).flatMap(rowsIn) : [];
}

/** Such as `digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]`, elsewhere in a program. */
export const isOtherList = (text: string): boolean =>
  /^[^=]{1,60}= ?[[{(][^[\]{}()]{13,50}[\]})];?\s*$/.test(text);

/** One row of an array, which JSON's reader would take for a whole grid that is too short. */
export const isArrayRow = (text: string): boolean =>
  (/^\s*\[[^[\]{}]{13,90}\]/.test(text) && rowsInCode(text, false).length === 1) ||
  (/^\s*\[[^[\]{}]{7,90}\],?\s*$/.test(text) && cellsIn(text, OTHER_SIZES) !== undefined);
