import type { Entry } from "../../contract/leaderboards.ts";
import type { Tx } from "../db/database.ts";
import { resizeBlock } from "./blocks.ts";

/** A player's row on one view. The entry is stored whole, so that a page needs no joins. */
export interface Standing {
  key: string;
  score: number;
  entry: Omit<Entry, "rank">;
}

/** Gives a player these standings, by view. Undefined takes them off that view. */
export async function placePlayer(
  tx: Tx,
  playerId: number,
  standings: Map<string, Standing | undefined>,
): Promise<void> {
  const stored = await tx
    .selectFrom("standings")
    .select(["view", "key", "entry"])
    .where("player_id", "=", playerId)
    .where("view", "in", [...standings.keys()])
    .execute();

  const reworded = [];
  for (const [view, standing] of standings) {
    const old = stored.find((row) => row.view === view);
    const row = standing && {
      ...standing,
      view,
      player_id: playerId,
      entry: JSON.stringify(standing.entry),
    };
    if (old?.key === row?.key) {
      if (row && row.entry !== old?.entry) reworded.push(row);
      continue;
    }
    if (old) {
      await tx
        .deleteFrom("standings")
        .where("view", "=", view)
        .where("key", "=", old.key)
        .execute();
      await resizeBlock(tx, view, old.key, -1);
    }
    if (row) {
      await tx.insertInto("standings").values(row).execute();
      await resizeBlock(tx, view, row.key, 1);
    }
  }

  if (reworded.length === 0) return;
  await tx
    .insertInto("standings")
    .values(reworded)
    .onConflict((on) =>
      on.columns(["view", "key"]).doUpdateSet(({ ref }) => ({
        score: ref("excluded.score"),
        entry: ref("excluded.entry"),
      })),
    )
    .execute();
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
