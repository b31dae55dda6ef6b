import { Board } from "ninedots-sudoku";
import type { Reader } from "../db/database.ts";

/** The day whose challenge a puzzle is, if any. */
export type DailyDayOf = (db: Reader, puzzle: string) => Promise<string | undefined>;

/** The one spelling under which a puzzle is stored and compared. */
export const withDots = (puzzle: string) => puzzle.replaceAll("0", ".");

/** The blanks' cells, in reading order. */
export const blanksOf = (puzzle: string) =>
  [...puzzle].flatMap((cell, index) => (cell === "." ? [index] : []));

export function solves(grid: string, puzzle: string): boolean {
  if (![...puzzle].every((given, cell) => given === "." || given === grid[cell])) return false;
  const rows = grid.replaceAll(".", "0").match(/.{9}/g)!;
  const board = new Board(rows.map((row) => [...row].map(Number)));
  return board.isFilled() && board.isValid();
}
