import { sql } from "kysely";
import type { Trust } from "../../contract/constants.ts";
import type { Entry } from "../../contract/leaderboards.ts";
import type { Reader, Tx } from "../db/database.ts";
import { preparedFirst } from "../db/prepared.ts";
import type { Schema } from "../db/schema.ts";
import { nextId } from "../db/values.ts";
import { publicName } from "../players/players.ts";
import { scoreKey, timeKey } from "./keys.ts";
import { placePlayer, type Standing } from "./standings.ts";
import { isTimed } from "./views.ts";

export type Result = Schema["results"];

export interface NewResult {
  playerId: number;
  board: string;
  trust: Trust;
  /** Points, or milliseconds on a Sudoku board. */
  score: number;
  level?: number;
  replayId?: string;
  at: number;
}

export function resultRow(id: number, result: NewResult): Result {
  const { playerId, board, trust, score, level = 0, replayId = null, at } = result;
  const key = isTimed(board) ? timeKey(score, id) : scoreKey(score, level, id);
  return { id, player_id: playerId, board, trust, key, score, level, replay_id: replayId, at };
}

/** Stores a ranked result and returns its id. The caller then refreshes the player's standing. */
export async function addResult(tx: Tx, result: NewResult): Promise<number> {
  const id = await nextId(tx, "results");
  await tx.insertInto("results").values(resultRow(id, result)).execute();
  return id;
}

/** A player's best result of one trust, and when they had their latest. */
export const bestResult = preparedFirst((db, playerId: number, board: string, trust: Trust) => {
  const results = db
    .selectFrom("results")
    .where("player_id", "=", playerId)
    .where("board", "=", board)
    .where("trust", "=", trust);
  const latest = results.select("at").orderBy("at", "desc").limit(sql.lit(1)).$asScalar();
  return results.selectAll().select(latest.as("latest_at")).orderBy("key").limit(sql.lit(1));
});

/** Some players' results on the boards from one name to another, such as a span of days. */
export async function resultsOn(db: Reader, playerIds: number[], from: string, to = from) {
  if (playerIds.length === 0) return [];
  return db
    .selectFrom("results")
    .select(["player_id", "board", "score"])
    .where("player_id", "in", playerIds)
    .where("board", ">=", from)
    .where("board", "<=", to)
    .execute();
}

export function resultsOf(db: Reader, playerId: number) {
  return db
    .selectFrom("results")
    .select(["id", "board", "trust", "score", "level", "at"])
    .where("player_id", "=", playerId)
    .orderBy("id")
    .execute();
}

export async function boardsOf(db: Reader, playerId: number): Promise<string[]> {
  const rows = await db
    .selectFrom("results")
    .select("board")
    .distinct()
    .where("player_id", "=", playerId)
    .execute();
  return rows.map(({ board }) => board);
}

export function deleteResult(tx: Tx, id: number) {
  return tx.deleteFrom("results").where("id", "=", id).returningAll().executeTakeFirst();
}

export async function moveResults(tx: Tx, from: number, to: number): Promise<void> {
  await tx.updateTable("results").set({ player_id: to }).where("player_id", "=", from).execute();
}

export function standingFor(result: Result, name: string): Standing {
  const { player_id: userId, board, key, trust, score, level, at } = result;
  const details: Partial<Entry> = isTimed(board)
    ? { ms: score }
    : { score, level, replayId: result.replay_id };
  return { key, score, entry: { userId, name, trust, at, ...details } };
}

/** The one trust that a board's results have. The Pacman board, with three, belongs to teams. */
export const trustOn = (board: string): Trust =>
  board.includes("-daily") ? "verified" : "checked";

/** Puts a player's best on a board that has one view. */
export async function refreshStanding(tx: Tx, playerId: number, board: string): Promise<void> {
  const name = await publicName(tx, playerId);
  if (name === undefined) return;
  const best = await bestResult(tx, playerId, board, trustOn(board));
  await placePlayer(tx, playerId, new Map([[board, best && standingFor(best, name)]]));
}
