import type { RankedEntry } from "../../contract/leaderboards.ts";
import type { Tx } from "../db/database.ts";
import { lock, lockPlayers } from "../db/locks.ts";
import { prepared } from "../db/prepared.ts";
import type { Schema } from "../db/schema.ts";
import { announce } from "../topics/announce.ts";
import { countMoves, type Move } from "./blocks.ts";
import { boardLock, boardOf, boardTopic } from "./views.ts";

/** A player's row on one view. The entry is stored whole, so that a page needs no joins. */
export interface Standing {
  key: string;
  score: number;
  entry: Omit<RankedEntry, "rank">;
}

type Row = Schema["standings"];

const ROWS_PER_STATEMENT = 500;

const standingsBetween = prepared((db, playerId: number, firstView: string, lastView: string) =>
  db
    .selectFrom("standings")
    .select(["view", "key", "entry"])
    .where("player_id", "=", playerId)
    .where("view", ">=", firstView)
    .where("view", "<=", lastView),
);

async function saveRows(tx: Tx, rows: Row[]): Promise<void> {
  for (const { view } of rows) announce(tx, boardTopic(view));
  for (let first = 0; first < rows.length; first += ROWS_PER_STATEMENT) {
    await tx
      .insertInto("standings")
      .values(rows.slice(first, first + ROWS_PER_STATEMENT))
      .onConflict((on) =>
        on.columns(["player_id", "view"]).doUpdateSet(({ ref }) => ({
          key: ref("excluded.key"),
          score: ref("excluded.score"),
          entry: ref("excluded.entry"),
        })),
      )
      .execute();
  }
}

/**
 * Gives a player these standings, by view. Undefined takes them off that view. A board is locked
 * only if the player moves on it, as nothing else can change anyone's rank.
 */
export async function placePlayer(
  tx: Tx,
  playerId: number,
  standings: Map<string, Standing | undefined>,
): Promise<void> {
  await lockPlayers(tx, playerId);
  const views = [...standings.keys()].sort();
  const rows = await standingsBetween(tx, playerId, views[0]!, views.at(-1)!);
  const stored = new Map(rows.map((row) => [row.view, row]));

  const changed: Row[] = [];
  const moves: Move[] = [];
  for (const [view, standing] of standings) {
    const old = stored.get(view);
    if (old?.key !== standing?.key) moves.push({ view, from: old?.key, to: standing?.key });
    if (!standing) continue;
    const row = { ...standing, view, player_id: playerId, entry: JSON.stringify(standing.entry) };
    if (row.key !== old?.key || row.entry !== old.entry) changed.push(row);
  }

  await lock(tx, ...new Set(moves.map(({ view }) => boardLock(boardOf(view)))));
  const left = moves.filter(({ to }) => !to).map(({ view }) => view);
  if (left.length > 0) {
    const own = tx.deleteFrom("standings").where("player_id", "=", playerId);
    await own.where("view", "in", left).execute();
    for (const view of left) announce(tx, boardTopic(view));
  }
  await saveRows(tx, changed);
  await countMoves(tx, moves);
}

async function lockedRowsOf(tx: Tx, playerId: number): Promise<Row[]> {
  await lockPlayers(tx, playerId);
  return tx.selectFrom("standings").selectAll().where("player_id", "=", playerId).execute();
}

export async function renameOnAllViews(tx: Tx, playerId: number, name: string): Promise<void> {
  const renamed = (await lockedRowsOf(tx, playerId)).map((row) => ({
    ...row,
    entry: JSON.stringify({ ...(JSON.parse(row.entry) as Standing["entry"]), name }),
  }));
  await saveRows(tx, renamed);
}

export async function removeFromAllViews(tx: Tx, playerId: number): Promise<void> {
  const rows = await lockedRowsOf(tx, playerId);
  if (rows.length > 0) {
    await placePlayer(tx, playerId, new Map(rows.map(({ view }) => [view, undefined])));
  }
}
