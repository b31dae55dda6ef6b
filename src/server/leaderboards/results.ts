import { sql } from "kysely";
import { BOARD } from "../../contract/boards.ts";
import { type Trust, TRUSTS } from "../../contract/constants.ts";
import type { RankedEntry } from "../../contract/leaderboards.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import { prepared } from "../db/prepared.ts";
import type { Schema } from "../db/schema.ts";
import { inPages, ROWS_PER_STEP } from "../db/steps.ts";
import { nextId } from "../db/ids.ts";
import { type Merge, moveRows } from "../players/belongings.ts";
import { publicName } from "../players/players.ts";
import { announce } from "../topics/announce.ts";
import { scoreKey, timeKey } from "./keys.ts";
import { placePlayer, type Standing } from "./standings.ts";
import { boardOf, boardTopic } from "./views.ts";

export type Result = Schema["results"];

export interface NewResult {
  playerId: number;
  board: string;
  trust: Trust;
  /** Points, or milliseconds on a board that measures time. */
  score: number;
  level?: number;
  replayId?: string;
  at: number;
}

const isTimed = (board: string) => BOARD[boardOf(board)].measure === "time";

export function resultRow(id: number, result: NewResult): Result {
  const { playerId, board, trust, score, level = 0, replayId = null, at } = result;
  const key = isTimed(board) ? timeKey(score, id) : scoreKey(score, level, id);
  return { id, player_id: playerId, board, trust, key, score, level, replay_id: replayId, at };
}

/** Stores a ranked result and returns its id. The caller then refreshes the player's standing. */
export async function addResult(tx: Tx, result: NewResult): Promise<number> {
  const id = await nextId(tx, "results");
  await tx.insertInto("results").values(resultRow(id, result)).execute();
  // A pupil's result moves no standing, but shows on their class's board.
  announce(tx, boardTopic(result.board));
  return id;
}

/** Stores a result on a board whose results have one trust, and returns its id. */
export async function rankResult(tx: Tx, result: NewResult): Promise<number> {
  const id = await addResult(tx, result);
  await refreshStanding(tx, result.playerId, result.board);
  return id;
}

export async function changeTime(tx: Tx, id: number, ms: number): Promise<void> {
  const result = await tx
    .updateTable("results")
    .set({ score: ms, key: timeKey(ms, id) })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  if (result) await refreshStanding(tx, result.player_id, result.board);
}

/** A player's best result of each trust that they have, and when they had their latest of it. */
export const bestResults = prepared((_db, playerId: number, board: string) => {
  const bests = TRUSTS.map((trust) => {
    const own = sql`results where player_id = ${playerId} and board = ${board}
      and trust = ${sql.lit(trust)}`;
    return sql`select *, (select at from ${own} order by at desc limit 1) as latest_at
      from (select * from ${own} order by key limit 1) as best`;
  });
  return sql<Result & { latest_at: number }>`${sql.join(bests, sql` union all `)}`;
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

export async function* resultsOf(db: Reader, playerId: number) {
  const results = db.selectFrom("results").orderBy("id");
  const all = await results.select("id").where("player_id", "=", playerId).execute();
  yield* inPages(all, (ids) =>
    results
      .select(["id", "board", "trust", "score", "level", "at"])
      .where("id", "in", ids)
      .execute(),
  );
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

export async function moveResults(tx: Tx, merge: Merge): Promise<boolean> {
  const boards = await moveRows(tx, merge, "results", ROWS_PER_STEP, "board");
  for (const board of boards) merge.boards.add(board);
  return boards.length === ROWS_PER_STEP;
}

export function standingFor(result: Result, name: string): Standing {
  const { player_id: userId, board, key, trust, score, level, at } = result;
  const details: Partial<RankedEntry> = isTimed(board)
    ? { ms: score }
    : { score, level, replayId: result.replay_id };
  return { key, score, entry: { userId, name, trust, at, ...details } };
}

/** Puts a player's best on a board whose results have one trust, or on one day of it. */
export async function refreshStanding(tx: Tx, playerId: number, board: string): Promise<void> {
  await lockPlayers(tx, playerId);
  const name = await publicName(tx, playerId);
  if (name === undefined) return;
  const { trust } = BOARD[boardOf(board)];
  const best = (await bestResults(tx, playerId, board)).find((result) => result.trust === trust);
  await placePlayer(tx, playerId, new Map([[board, best && standingFor(best, name)]]));
}
