import type { Entry } from "../../contract/leaderboards.ts";
import type { Tx } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { noteChange, resizeBlock } from "./blocks.ts";

/** A player's row on one view. The entry is stored whole, so that a page needs no joins. */
export interface Standing {
  key: string;
  score: number;
  entry: Omit<Entry, "rank">;
}

const standingsBetween = prepared((db, playerId: number, firstView: string, lastView: string) =>
  db
    .selectFrom("standings")
    .select(["view", "key", "entry"])
    .where("player_id", "=", playerId)
    .where("view", ">=", firstView)
    .where("view", "<=", lastView),
);

const deleteStanding = prepared((db, view: string, key: string) =>
  db.deleteFrom("standings").where("view", "=", view).where("key", "=", key),
);

const saveStanding = prepared(
  (db, view: string, key: string, player_id: number, score: number, entry: string) =>
    db
      .insertInto("standings")
      .values({ view, key, player_id, score, entry })
      .onConflict((on) => on.columns(["view", "key"]).doUpdateSet({ score, entry })),
);

/** Gives a player these standings, by view. Undefined takes them off that view. */
export async function placePlayer(
  tx: Tx,
  playerId: number,
  standings: Map<string, Standing | undefined>,
): Promise<void> {
  const views = [...standings.keys()].sort();
  const stored = await standingsBetween(tx, playerId, views[0]!, views.at(-1)!);

  for (const [view, standing] of standings) {
    const old = stored.find((row) => row.view === view);
    const moved = old?.key !== standing?.key;
    if (old && moved) {
      await deleteStanding(tx, view, old.key);
      await noteChange(tx, view, old.key);
      await resizeBlock(tx, view, old.key, -1);
    }
    if (!standing) continue;
    const entry = JSON.stringify(standing.entry);
    if (moved || entry !== old?.entry) {
      await saveStanding(tx, view, standing.key, playerId, standing.score, entry);
      await noteChange(tx, view, standing.key);
    }
    if (moved) await resizeBlock(tx, view, standing.key, 1);
  }
}

export async function removeFromAllViews(tx: Tx, playerId: number): Promise<void> {
  const rows = await tx
    .selectFrom("standings")
    .select("view")
    .where("player_id", "=", playerId)
    .execute();
  if (rows.length > 0) {
    await placePlayer(tx, playerId, new Map(rows.map(({ view }) => [view, undefined])));
  }
}
