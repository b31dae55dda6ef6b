import type { Aid, Game, Learning, Origin } from "ninedots-sudoku/game";
import type { Assignment } from "../../contract/assignments.ts";
import type { BoardName } from "../../contract/boards.ts";
import type { Trust, UnrankedReason } from "../../contract/constants.ts";
import type { ErrorCode } from "../../contract/errors.ts";
import type { Recording, RunSetup } from "../../contract/pacman.ts";
import type { RouteKey } from "../../contract/routes.ts";

/** Every record belongs to one account, or to whoever is this browser's guest. */
export interface Owned {
  id: string;
  owner: string;
}

/** A deleted game is kept, hidden, until the server has heard of it. */
export interface GameRecord extends Owned {
  game: Game;
  /** The server has yet to hear of the latest change. */
  dirty: boolean;
  /** The server's copy as last seen: whose it is, and which entries of the log it holds. */
  synced?: {
    player: string;
    revision: number;
    number: number;
    entries: string[];
    /** Until the first sync after the upgrade: the revision that the version 1 app saw last. */
    version1Base?: number;
  };
}

/** How far a list has been fetched from the server. */
export interface CursorRecord extends Owned {
  /** For saved games, with the version in which they were read. */
  cursor?: number;
  epoch?: string;
  version?: number;
  /** For results. */
  after?: string;
}

/** The aids ever used on a puzzle, so that starting it again does not wash them off. */
export interface AidRecord extends Owned {
  puzzle: string;
  aids: Aid[];
}

/** Kept so that it can be played offline. `current` ones are on the home page. */
export interface AssignmentRecord extends Owned {
  assignment: Assignment;
  current: boolean;
}

/** Its id is the lesson's. */
export interface LessonRecord extends Owned {
  learning: Learning;
}

/** What a run is played for. `results/places.ts` says what follows from each. */
export type RunMode =
  /** The server issued these two, and waits for them until they expire. */
  | { type: "issued"; expiresAt: number }
  | { type: "daily"; expiresAt: number; day: string }
  /** Seeded here, for that player. */
  | { type: "offline"; playerId?: number }
  | { type: "practice" | "race" | "gentle" }
  /** A time trial. A shared maze has a name. */
  | { type: "trial"; track: string; name?: string }
  /** The test run of a maze that is being drawn. */
  | { type: "test"; draft: string }
  | Extract<Origin, { type: "assignment" | "challenge" }>;

export interface RunRecord extends Owned, Recording {
  mode: RunMode;
  setup: RunSetup;
  startedAt: number;
  score: number;
  level: number;
  ended: boolean;
  /** Whether a trial that has ended cleared its maze. */
  cleared?: boolean;
  /** Why the server did not count a clear: its refusal, that the maze's maker had yet to clear it, or a host. */
  uncounted?: ErrorCode | "before-maker" | "removed";
  /** It came into an arcade in a player's file, and is not ranked. */
  brought?: boolean;
  /** The run of the same setup that is raced. It may be the player's `own`. */
  rival?: Recording & { name: string; own?: boolean };
}

/** A maze that is being drawn. */
export interface DraftRecord extends Owned {
  name: string;
  rows: string[];
  changedAt: number;
  /** The best test run, and the rows that it cleared. It is handed in when they are shared. */
  cleared?: Recording & { tiles: string };
}

export interface ResultRecord extends Owned {
  /** Null for a puzzle that fits no level. */
  board: BoardName | null;
  at: number;
  /** A daily's. */
  day?: string;
  puzzle?: string;
  ms?: number;
  score?: number;
  level?: number;
  trust?: Trust;
  /** Why it is not ranked. */
  reason?: UnrankedReason | "gave-up" | "brought";
  /** `local`: there is nothing for this browser to send. */
  delivery: "waiting" | "sent" | "refused" | "local";
  refusal?: ErrorCode;
}

/** A request that waits for the server. The record's id is its result's, if it has one. */
export interface OutboxRecord extends Owned {
  queuedAt: number;
  route: RouteKey;
  params?: object;
  body?: object;
}
