// The places where a saved game's result can go, and what each is told of the game.
import type { LogEntry, Game, Origin } from "ninedots-sudoku/game";
import type { Tx } from "../db/database.ts";
import { deleteGame, type StoredGame } from "./games.ts";

export interface Save {
  playerId: number;
  at: number;
  revision: number;
  /** With `added`, it is still being played, and has only the latest entries of its log. */
  game: Game;
  /** Set if the save only put these entries at the end of the log of an earlier revision. */
  added?: { entries: LogEntry[]; toRevision: number };
}

/** Each is called in the transaction that changes the game. */
export interface Place {
  saved?(tx: Tx, save: Save): Promise<void>;
  deleted?(tx: Tx, playerId: number, game: Game, at: number): Promise<void>;
}

/** `own` is for a game that no one handed out. Later features fill the table in `app.ts`. */
export type Places = Record<Origin["type"] | "own", Place>;

export const placeFor = (places: Places, { origin }: Game): Place => places[origin?.type ?? "own"];

/** Deletes a game on the server's own clock. */
export async function removeGame(tx: Tx, places: Places, stored: StoredGame, at: number) {
  const { game, player_id } = stored;
  if (!game) return;
  await deleteGame(tx, player_id, stored, at);
  await placeFor(places, game).deleted?.(tx, player_id, game, at);
}
