// Finds the children in a class list: one name a line, or a sheet with other columns beside them.
import { readSheet, type Row } from "./sheet.ts";

export interface Child {
  line: number;
  given: string;
  family: string;
}

export interface LeftOut {
  line: number;
  text: string;
  why: "empty" | "heading" | "noName" | "duplicate" | "present" | "unfit";
}

export interface ClassList {
  children: Child[];
  leftOut: LeftOut[];
  /** Which name was taken to come first. Undefined if the list itself says so. */
  familyFirst?: boolean;
}

/** Headings, in lower case and with nothing but their letters. */
const OWNER = "(?:students?|pupils?|childs?|learners?|legal|preferred|skolēna)?";
const heading = (words: string) => new RegExp(`^${OWNER}(?:${words})(?:наученик(?:от)?)?$`);
const GIVEN = heading("(?:first|given|fore)(?:names?)?|christiannames?|vorname|prénom|名|めい");
const FAMILY = heading(
  "(?:last|family|sur)(?:names?)?|uzvārds|презиме|nachname|nom|apellidos?|姓|名字|苗字|せい",
);
const BOTH_FAMILY_FIRST = heading(
  "презимеииме|uzvārds(?:un)?vārds|(?:last|sur)(?:name)?first(?:name)?",
);
/** The given name beside a family name's column, and the whole name otherwise. */
const NAME = heading(
  "(?:full)?names?|students?|pupils?|child|vārds(?:(?:un)?uzvārds)?|skolēns|име(?:ипрезиме)?|ученик|nombre|(?:児童|生徒)?(?:氏名|名前)|児童名|生徒名|なまえ",
);
/** Headings that are also someone's name, or stand beside every name in a column of roles. */
const DOUBTFUL =
  /^(first|given|fore|last|sur|family|child|students?|pupils?|skolēns|ученик|めい|せい)$/;
/** Children's given names, unless the two stand together. */
const KANA = /^(めい|せい)$/;
const SEX_OR_ROLE = /^(m|f|male|female|boy|girl|student|pupil)$/i;
const TITLE = /^(#|\/\/)|^(class|year|grade|teacher)\s*[:\d]/i;
const TOTAL = /^(total|sum(?! \p{L})|count|kopā|вкупно|合計|計)(?!\p{L})/iu;
const JAPANESE = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\s]+$/u;

const lettersOf = (cell: string) => cell.toLowerCase().replace(/\(.*\)|\P{L}/gu, "");
const withoutNumber = (cell: string) => cell.replace(/^(?:\d+[.)]\s*|\d+\s+|[-•*]\s+)(?=\S)/, "");
const couldBeName = (cell: string) => /\p{L}/u.test(cell) && !/@|^\d|\d{3}/.test(cell);

interface Columns {
  first: number;
  /** Absent if one column holds the whole name. */
  second?: number;
  familyFirst?: boolean;
}

function columnsNamedIn({ cells }: Row): Columns | undefined {
  const find = (pattern: RegExp) => {
    const index = cells.findIndex((cell) => pattern.test(lettersOf(cell)));
    return index < 0 ? undefined : index;
  };
  const [given, family, name] = [find(GIVEN), find(FAMILY), find(NAME)];
  const first = given ?? name;
  if (first !== undefined && family !== undefined) {
    return { first, second: family, familyFirst: false };
  }
  const reversed = find(BOTH_FAMILY_FIRST);
  if (reversed !== undefined) return { first: reversed, familyFirst: true };
  // Beside "Vorname", "Name" is the family's. Alone, a given name is kept whole.
  if (given !== undefined) return { first: given, second: name ?? -1, familyFirst: false };
  const only = name ?? family;
  return only === undefined ? undefined : { first: only };
}

function isHeader(row: Row, rows: Row[]): boolean {
  const columns = columnsNamedIn(row);
  if (!columns) return false;
  const words = row.cells.map(lettersOf);
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
  const isSure = row.cells.some(
    (cell) => !DOUBTFUL.test(lettersOf(cell)) && columnsNamedIn({ ...row, cells: [cell] }),
  );
  if (isSure || (has(GIVEN) && has(FAMILY))) return true;
  if (has(KANA)) return false;
  // What is left is a header only above all that is as wide, with no such word below it.
  const widthOf = ({ cells }: Row) => cells.filter(Boolean).length;
  const contradicts = (other: Row) =>
    `${other.cells}` !== `${row.cells}` &&
    (other.cells[columns.first] === row.cells[columns.first] ||
      (other.line < row.line && widthOf(other) >= widthOf(row)));
  return widthOf(row) === 1 || !rows.some(contradicts);
}

/** With no header: the first columns that hold words, other than a class or a sex. */
function guessColumns(rows: Row[]): Columns {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const cellsIn = (column: number) => rows.map(({ cells }) => withoutNumber(cells[column] ?? ""));
  const [first = 0, second] = [...Array(Math.min(width, 50)).keys()].filter((column) => {
    const words = cellsIn(column).filter((cell) => couldBeName(cell) && !SEX_OR_ROLE.test(cell));
    const varied = rows.length < 5 || new Set(words).size > 2;
    return words.length > 0 && words.length >= rows.length / 2 && varied;
  });
  return { first, second };
}

function splitName(whole: string, familyFirst: boolean): [given: string, family: string] {
  const [beforeComma, afterComma] = whole.split(/\s*,\s*/);
  if (afterComma) return [afterComma, beforeComma!];
  const [first = "", ...rest] = beforeComma!.split(" ");
  if (rest.length === 0) return [first, ""];
  return familyFirst ? [rest.join(" "), first] : [first, rest.join(" ")];
}

export function readClassList(text: string, familyFirst?: boolean): ClassList {
  const sheet = readSheet(text);
  let filled = sheet.rows.filter(({ cells }) => cells.some(Boolean));
  const leftOut: LeftOut[] = sheet.rows
    .filter(({ line, cells }) => !cells.some(Boolean) && line < (filled.at(-1)?.line ?? 0))
    .map(({ line }) => ({ line, text: "", why: "empty" }));
  const leaveOut = ({ line, cells }: Row, why: LeftOut["why"]) =>
    leftOut.push({ line, text: cells.filter(Boolean).join(" "), why });

  // Of a title such as "Pupils" and the header below it, the header is the later.
  const top = filled.slice(0, 12);
  const header = top.filter((row) => isHeader(row, top)).at(-1);
  const firstHeader = header && filled.find(({ cells }) => `${cells}` === `${header.cells}`)!;
  if (firstHeader) {
    for (const row of filled.splice(0, filled.indexOf(firstHeader) + 1)) leaveOut(row, "heading");
  } else if (filled.length === 1 && filled[0]!.cells.filter(couldBeName).length > 2) {
    filled = filled[0]!.cells.filter(Boolean).map((cell) => ({ ...filled[0]!, cells: [cell] }));
  }
  const columns = header ? columnsNamedIn(header)! : guessColumns(filled);
  const cellOf = ({ cells }: Row, column = -1) => withoutNumber(cells[column] ?? "");

  const likeARegister = !header && columns.second !== undefined && /\p{L}, \p{L}/u.test(text);
  const japanese = filled.filter((row) => JAPANESE.test(cellOf(row, columns.first))).length;
  const reversed =
    columns.familyFirst ?? familyFirst ?? (likeARegister || japanese > filled.length / 2);

  const children: Child[] = [];
  for (const row of filled) {
    const [first, second] = [cellOf(row, columns.first), cellOf(row, columns.second)];
    // In a list of whole names, one may be written "Smith, Ann".
    const isLoose = sheet.separator === "," && columns.second === undefined && columns.first === 0;
    const alone = isLoose && (header?.cells.length ?? 1) === 1 && row.cells.length === 2;
    const whole = alone && couldBeName(row.cells[1]!) ? `${first}, ${row.cells[1]}` : first;
    const pair = reversed && second ? [second, first] : [first, second];
    const inOneCell = columns.second === undefined || (!header && !second);
    const [given = "", family = ""] = inOneCell ? splitName(whole, reversed) : pair;
    const isRemark = TITLE.test(row.cells[0]!) || TOTAL.test(row.cells.filter(Boolean).join(" "));
    const isRepeat = `${row.cells}` === `${header?.cells}`;
    if (isRemark || isRepeat || isHeader(row, top)) leaveOut(row, "heading");
    else if (!/\p{L}/u.test(given)) leaveOut(row, "noName");
    else children.push({ line: row.line, given, family });
  }
  const isOpen = columns.familyFirst === undefined && children.some(({ family }) => family);
  return { children, leftOut, familyFirst: isOpen ? reversed : undefined };
}
