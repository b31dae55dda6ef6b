import { createHash, randomBytes } from "node:crypto";
import { givensOf, withoutWords } from "ninedots-sudoku/game";
import type { PuzzleChoice } from "../../contract/sudoku-game.ts";
import type { Reader } from "../db/database.ts";
import type { Services } from "../services.ts";

/** The day whose daily a puzzle is, if any. */
export type DailyDayOf = (db: Reader, puzzle: string) => Promise<string | undefined>;

/** The one spelling under which a puzzle is stored and compared. A cage's sum keeps its zeros. */
export const withDots = (puzzle: string) =>
  puzzle.replace(/^[^-]+/, (givens) => givens.replaceAll("0", "."));

/** PostgreSQL indexes a row of some 2,700 bytes at most. No generated puzzle comes near this. */
const LONGEST_KEY = 2000;
const DIGEST = "-h";

/**
 * What results, aids and games are compared by: the puzzle without its title, author and text.
 * The rules of a long one are replaced by their digest.
 */
export function keyOf(puzzle: string): string {
  const bare = withoutWords(withDots(puzzle));
  if (Buffer.byteLength(bare) <= LONGEST_KEY) return bare;
  return givensOf(bare) + DIGEST + createHash("sha256").update(bare).digest("hex");
}

/** Such a key no longer tells its puzzle's kind, so the puzzle is on no board. */
export const isDigest = (key: string): boolean => key.includes(DIGEST);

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
