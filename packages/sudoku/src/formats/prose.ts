import { countCellText } from "./cells.ts";

/** `#` headers and comments, Markdown's fences, and Simple Sudoku's moves. `#N/A,` is a cell. */
export const isComment = (text: string): boolean =>
  /^\s*("?#(?![A-Z/\d]{3,6}[!?]?"?[,;\t])|\/\/|```|[IE]\d{3,}\s*$)/.test(text);

/** What qqwing prints after a puzzle. */
export const isStatistic = (text: string): boolean =>
  /^(Number of .{1,40}:|Difficulty:|Time:|The solution to|There (is|are) \w+ solution|Puzzle (has no|is not)|\d+ puzzles? )/.test(
    text,
  );

/** A rule across a grid. Nine blanks of one kind are left for the grid to judge. */
export function isBorder(text: string): boolean {
  if (/[^-+=*_~|:.'\s]/.test(text) || !/[-=_~*]/.test(text)) return false;
  const marks = text.replace(/[\s|]/g, "");
  return marks.length !== 9 || /[+=~:']/.test(marks) || (marks.includes("-") && /[^-]/.test(marks));
}

/** Words, or a date, as against a row with a slip in it. */
export function isProse(text: string): boolean {
  if (/^\s*(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?![-\d.])/.test(text)) return true;
  const cells = countCellText(text);
  if (cells === 0) return /[^\s,;|"]/.test(text);
  const letters = text.replace(/[^\p{L}\p{So}\ufffd]|[xX]|u(?=\d)/gu, "").length;
  if (letters === 0) return false;
  const startsWithWord = /^[^\p{L}\d]*[^\P{L}xX]\p{L}/u.test(text);
  const loneDigits = text.split(/[\s,;|]+/).filter((group) => /^[\d.]$/.test(group)).length;
  const looksLikeRow = loneDigits >= (text.split(/[,;\t]/).length === 9 ? 2 : 7);
  return !looksLikeRow && (startsWithWord || letters * 2 >= cells);
}

/** The first word, by which the titles of one file resemble each other. */
export const firstWord = (text: string): string => /\p{L}+/u.exec(text)?.[0] ?? "";
