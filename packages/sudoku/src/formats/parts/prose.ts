import { countCellText } from "./cells.ts";

/** `#N/A,` is a spreadsheet's cell, and `#12` before a puzzle is its id. */
const NO_COMMENT = /^\s*"?#([A-Z/\d]{3,6}[!?]?"?[,;\t]|\d{1,7}[:\s]+[\d.]{65})/;

/** `#` headers and comments, Markdown's fences, and Simple Sudoku's moves. */
export const isComment = (text: string): boolean =>
  /^\s*("?#|\/\/|```|[IE]\d{3,}\s*$)/.test(text) && !NO_COMMENT.test(text);

/** What qqwing prints after a puzzle. */
export const isStatistic = (text: string): boolean =>
  /^(Number of .{1,40}:|Difficulty:|Time:|The solution to|There (is|are) \w+ solution|Puzzle (has no|is not)|\d+ puzzles? |\d+\. Round: )/.test(
    text,
  );

/** A rule across a grid. Nine blanks of one kind are left for the grid to judge. */
export function isBorder(text: string): boolean {
  if (/[^-+=*_~|:.'\s]/.test(text) || !/[-=_~*]/.test(text)) return false;
  const marks = text.replace(/[\s|]/g, "");
  return marks.length !== 9 || /[+=~:']/.test(marks) || (marks.includes("-") && /[^-]/.test(marks));
}

/** Titles made of numbers. None can be a row: `12.3.4567` is one, but no row has a 0 and a dot. */
const NUMBER_TITLES = [
  /^\s*\d{4}([-.])\d\d\1\d\d(?![-\d.])/,
  /^\s*(\d\d([-.])\d\d\2\d{4}|\d\d?([-.])\d\d?\3(20\d\d))(?![-\d.])/,
  /^\s*(\d{1,4}\/\d\d?\/\d{1,4}(?![\d/])|\d{4}年)/,
  /^\s*(\d{1,3}\/\d{1,3}|\(\d{1,7}\)|\[\d{1,7}\])\s*$/,
];

/** Words, or a date, as against a row with a slip in it. */
export function isProse(text: string): boolean {
  if (NUMBER_TITLES.some((title) => title.test(text))) return true;
  // Such as `85ooo24oo`: a row, though with a letter for its blanks.
  if (/^(?=.*\d)(?=\S{9}$)\d*(\p{L})(\d|\1)*$/u.test(text.trim())) return false;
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
