// Which badges a player has been told of, so that each is announced once, on whatever device.
import type { Badge } from "../../contract/badge-list.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Belongings } from "../players/belongings.ts";

export async function badgesTold(db: Reader, playerId: number): Promise<string[]> {
  const own = db.selectFrom("badges_told").select("badge").where("player_id", "=", playerId);
  return (await own.execute()).map(({ badge }) => badge);
}

/** Gives those that had not been told before. */
export async function noteTold(tx: Tx, player_id: number, badges: string[]): Promise<Badge[]> {
  if (badges.length === 0) return [];
  const added = await tx
    .insertInto("badges_told")
    .values(badges.map((badge) => ({ player_id, badge })))
    .onConflict((on) => on.doNothing())
    .returning("badge")
    .execute();
  return added.map(({ badge }) => badge as Badge);
}

export const badgeBelongings: Belongings = {
  badges_told: {
    // Badges follow from the results, which are exported.
    export: "with another table",
    async merge(tx, { guestId, accountId }) {
      await noteTold(tx, accountId, await badgesTold(tx, guestId));
      return false;
    },
  },
};
