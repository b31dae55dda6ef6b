// What each leaderboard is. Plain values, so that the web app can use them without a schema library.
import type { Trust } from "./constants.ts";

export interface Board {
  game: "sudoku" | "pacman";
  /** The least time is best, or the highest score. */
  measure: "time" | "score";
  /** The Sudoku level whose results it ranks. */
  level?: string;
  /** It starts empty each day. */
  daily: boolean;
  /** The one trust that its results have. Null where teams compete, with results of any trust. */
  trust: Trust | null;
}

const sudokuLevel = (level: string) =>
  ({ game: "sudoku", measure: "time", level, daily: false, trust: "checked" }) as const;

const TABLE = {
  "sudoku-beginner": sudokuLevel("beginner"),
  "sudoku-easy": sudokuLevel("easy"),
  "sudoku-medium": sudokuLevel("medium"),
  "sudoku-hard": sudokuLevel("hard"),
  "sudoku-maniac": sudokuLevel("maniac"),
  "sudoku-daily": { game: "sudoku", measure: "time", daily: true, trust: "verified" },
  pacman: { game: "pacman", measure: "score", daily: false, trust: null },
  "pacman-daily": { game: "pacman", measure: "score", daily: true, trust: "verified" },
} as const satisfies Record<string, Board>;

export type BoardName = keyof typeof TABLE;

export const BOARD: Record<BoardName, Board> = TABLE;

/** In the order in which they are shown. */
export const BOARDS = Object.keys(TABLE) as BoardName[];

export const boardOfLevel = (level: string | null) =>
  BOARDS.find((name) => BOARD[name].level === level);
