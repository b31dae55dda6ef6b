import type { Tx } from "../db/database.ts";
import { ROWS_PER_STEP } from "../db/steps.ts";
import { type Belongings, type Merge, moving } from "../players/belongings.ts";
import { entriesOf } from "./entries.ts";

/** Where both have played a challenge, the earlier try stands. */
async function moveEntries(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  const entries = tx.selectFrom("challenge_entries").selectAll();
  const some = await entries.where("player_id", "=", guestId).limit(ROWS_PER_STEP).execute();
  if (some.length === 0) return false;
  await tx
    .insertInto("challenge_entries")
    .values(some.map((entry) => ({ ...entry, player_id: accountId })))
    .onConflict((on) =>
      on
        .columns(["code", "player_id"])
        .doUpdateSet(({ ref }) => ({
          score: ref("excluded.score"),
          hints: ref("excluded.hints"),
          begun_on: ref("excluded.begun_on"),
          at: ref("excluded.at"),
        }))
        .whereRef("excluded.at", "<", "challenge_entries.at"),
    )
    .execute();
  const codes = some.map(({ code }) => code);
  const own = tx.deleteFrom("challenge_entries").where("player_id", "=", guestId);
  await own.where("code", "in", codes).execute();
  return some.length === ROWS_PER_STEP;
}

export const challengeBelongings: Belongings = {
  challenges: { export: "with another table", merge: moving("challenges", ROWS_PER_STEP) },
  challenge_entries: {
    async export(db, id) {
      const rows = await entriesOf(db, id)
        .select(["challenges.player_id", "nickname", "score", "hints"])
        .execute();
      const challenges = rows.map(({ game, player_id, ...entry }) => ({
        ...entry,
        game: JSON.parse(game) as unknown,
        own: player_id === id,
      }));
      return { challenges };
    },
    merge: moveEntries,
    keepsGuest: "while the cookie lasts",
  },
};
