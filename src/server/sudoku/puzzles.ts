import { randomBytes } from "node:crypto";
import type { PuzzleChoice } from "../../contract/sudoku-game.ts";
import type { Reader } from "../db/database.ts";
import type { Services } from "../services.ts";

/** The day whose daily a puzzle is, if any. */
export type DailyDayOf = (db: Reader, puzzle: string) => Promise<string | undefined>;

/** The one spelling under which a puzzle is stored and compared. A cage's sum keeps its zeros. */
export const withDots = (puzzle: string) =>
  puzzle.replace(/^[^-]+/, (givens) => givens.replaceAll("0", "."));

/** The blanks' cells, in reading order. */
export const blanksOf = (puzzle: string) =>
  [...puzzle].flatMap((cell, index) => (cell === "." ? [index] : []));

/** One that no player can foresee. */
export async function randomPuzzle(
  { workers }: Services,
  { kind, level }: PuzzleChoice,
  by?: number,
) {
  const seed = randomBytes(16).toString("hex");
  const { puzzle, solution } = await workers.run("generatePuzzle", { kind, level, seed }, by);
  return { puzzle: withDots(puzzle), solution };
}
