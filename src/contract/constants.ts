// Plain values, so that the web app can use them without loading a schema library.

export { LANGUAGES, type Language } from "../locales/languages.ts";

/** Strictest first. */
export const TRUSTS = ["verified", "checked", "reported"] as const;
export type Trust = (typeof TRUSTS)[number];

export const UNRANKED_REASONS = [
  "wrong-grid",
  "daily-puzzle",
  "already-played",
  "assisted",
  "too-fast",
  "wrong-level",
] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** Names the player who earned a queued write, so that it cannot land in another's account. */
export const PLAYER_HEADER = "X-Ninedots-Player";

/** A request that is sent again with the same value creates nothing a second time. */
export const REPEAT_HEADER = "Idempotency-Key";

/** Asks for a sign-in that holds only together with `PRESENT_COOKIE`. */
export const APP_HEADER = "X-Ninedots-App";

/** The server sets it, and a page removes it to sign out without waiting for the server. */
export const PRESENT_COOKIE = "ninedots-present";

/** Set by a page, to an account's id, it signs out a sign-in that has no `PRESENT_COOKIE` too. */
export const SIGNED_OUT_COOKIE = "ninedots-signed-out";

/** Where a provider sends the browser back to, and so the path that a host registers there. */
export const SIGN_ON_PAGE = "/user/sign-on";

export const LIMITS = {
  bodyBytes: 1024 * 1024,
  importedFileBytes: 10 * 1024 * 1024,
  /** Four hours at 60 ticks a second. */
  replayTicks: 4 * 60 * 60 * 60,
  /** A puzzle's text, with its clues, drawing and words. */
  puzzleLength: 300_000,
  savedGames: 10_000,
  savedGameBytes: 4 * 1024 * 1024,
  allSavedGamesBytes: 100 * 1024 * 1024,
  /** A player's games with those that were deleted, and their puzzles that had an aid. */
  puzzlesEver: 100_000,
  openRuns: 100,
  pushSubscriptions: 20,
  nameLength: 40,
  emailLength: 254,
  minPasswordLength: 8,
  maxPasswordLength: 256,
  /** Followers of one captain. */
  teamSize: 50,
  groupSize: 500,
  groupsPerPlayer: 50,
  titleLength: 80,
  /** The puzzles or positions of one assignment. */
  assignedItems: 50,
  /** The texts of its puzzles together. Each member gets a copy. */
  assignedLength: 150_000,
  assignmentsPerGroup: 2000,
  planWeeks: 52,
  tasksPerWeek: 3,
  subgroups: 50,
  challengePlayers: 500,
  sharedMazes: 100,
  reserveLives: 3,
  reportedScore: 1_000_000_000,
  reportedLevel: 10_000,
} as const;

export const MAZES = 10;

export const SUDOKU_LEVELS = ["beginner", "easy", "medium", "hard", "maniac"] as const;

/** The blank counts that stand for a level, wherever a puzzle is asked for by its blanks. */
export const LEVEL_BY_BLANKS: Partial<Record<number, (typeof SUDOKU_LEVELS)[number]>> = {
  33: "beginner",
  43: "easy",
  51: "hard",
  54: "maniac",
};

/** An event stream gives a sign of life this often. */
export const PING_MS = 5000;

export const LEADERBOARD_PAGE = 50;
export const CAPTAIN_BONUS = 500;
