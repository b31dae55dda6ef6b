import type { BoardName, Trust, UnrankedReason } from "../../contract/constants.ts";
import type { ErrorCode } from "../../contract/errors.ts";
import type { Recording, RunSetup } from "../../contract/pacman.ts";
import type { RouteKey } from "../../contract/routes.ts";
import type { Aid, SavedGame } from "../../contract/sudoku-game.ts";

/** Every record belongs to one account, or to whoever is this browser's guest. */
export interface Owned {
  id: string;
  owner: string;
}

export interface GameRecord extends Owned {
  game: SavedGame;
  /** The server has yet to hear of the latest change. */
  dirty: boolean;
  /** Kept, hidden, until the server has heard of it. */
  deleted?: boolean;
  /** The server's copy as last seen, and the player whose it is. */
  synced?: { player: string; revision: number; number: number };
  /** The game that this one parted from, when two devices played it differently. */
  forkOf?: string;
}

/** The aids ever used on a puzzle, so that starting it again does not wash them off. */
export interface AidRecord extends Owned {
  puzzle: string;
  aids: Aid[];
}

export interface RunRecord extends Owned, Recording {
  setup: RunSetup;
  /** Issued by the server, seeded here for `playerId`, or never to be sent. */
  kind: "issued" | "offline" | "practice";
  playerId?: number;
  day?: string;
  startedAt: number;
  /** When the server stops waiting for an issued run. */
  expiresAt?: number;
  score: number;
  level: number;
  ended: boolean;
}

export interface ResultRecord extends Owned {
  /** Null for a puzzle that fits no level. */
  board: BoardName | null;
  at: number;
  puzzle?: string;
  ms?: number;
  score?: number;
  level?: number;
  trust?: Trust;
  /** Why it is not ranked. */
  reason?: UnrankedReason | "gave-up";
  /** `local`: there is nothing for this browser to send. */
  delivery: "waiting" | "sent" | "refused" | "local";
  refusal?: ErrorCode;
}

/** A request that waits for the server. The record's id is its result's. */
export interface OutboxRecord extends Owned {
  queuedAt: number;
  route: RouteKey;
  params?: object;
  body?: object;
}
