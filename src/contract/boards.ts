// What each leaderboard is. Plain values, so that the web app can use them without a schema library.
import { type Kind, kindOf, VARIANT_KINDS, VARIANT_LEVELS } from "ninedots-sudoku/game";
import type { VariantKind, VariantLevel } from "ninedots-sudoku/game";
import type { Trust } from "./constants.ts";

export interface BoardFacts {
  game: "sudoku" | "pacman";
  /** The least time is best, or the highest score. */
  measure: "time" | "score";
  /** The kind and level of Sudoku whose results it ranks. */
  kind?: Kind;
  level?: string;
  /** It starts empty each day. */
  daily: boolean;
  /** The one trust that its results have. Null where teams compete, with results of any trust. */
  trust: Trust | null;
}

const sudokuLevel = (level: string, kind: Kind = "classic") =>
  ({ game: "sudoku", measure: "time", kind, level, daily: false, trust: "checked" }) as const;

const variantBoards = Object.fromEntries(
  VARIANT_KINDS.flatMap((kind) =>
    VARIANT_LEVELS.map((level) => [`sudoku-${kind}-${level}`, sudokuLevel(level, kind)]),
  ),
) as Record<`sudoku-${VariantKind}-${VariantLevel}`, ReturnType<typeof sudokuLevel>>;

const TABLE = {
  "sudoku-beginner": sudokuLevel("beginner"),
  "sudoku-easy": sudokuLevel("easy"),
  "sudoku-medium": sudokuLevel("medium"),
  "sudoku-hard": sudokuLevel("hard"),
  "sudoku-maniac": sudokuLevel("maniac"),
  "sudoku-daily": { game: "sudoku", measure: "time", daily: true, trust: "verified" },
  pacman: { game: "pacman", measure: "score", daily: false, trust: null },
  "pacman-daily": { game: "pacman", measure: "score", daily: true, trust: "verified" },
  ...variantBoards,
} as const satisfies Record<string, BoardFacts>;

export type BoardName = keyof typeof TABLE;

export const BOARD: Record<BoardName, BoardFacts> = TABLE;

/** In the order in which they are shown. */
export const BOARDS = Object.keys(TABLE) as BoardName[];

/** The board that ranks a puzzle of this level. With no puzzle named, it is the classic one. */
export function boardOfLevel(level: string | null, puzzle?: string): BoardName | undefined {
  const kind = puzzle === undefined ? "classic" : kindOf(puzzle);
  return BOARDS.find((name) => BOARD[name].level === level && BOARD[name].kind === kind);
}
