import { DAY } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import { IS } from "../players/kinds.ts";
import { SESSION_LIFE } from "../players/sessions.ts";
import { BELONGINGS } from "./belongings.ts";

const EMPTY_GUEST_LIFE = 90 * DAY;

export async function deletePlayer(tx: Tx, playerId: number, at: number): Promise<void> {
  for (const { beforeDeletion } of Object.values(BELONGINGS))
    await beforeDeletion?.(tx, playerId, at);
  await tx.deleteFrom("players").where("id", "=", playerId).execute();
}

/** A guest with saved puzzles or shared mazes is kept for good, and one with results or times while their cookie can last. */
export async function deleteAbandonedGuests(tx: Tx, now: number, most: number): Promise<number> {
  const abandoned = tx
    .selectFrom("players as guest")
    .select("guest.id")
    .where(IS.guest)
    .where("seen_at", "<", now - EMPTY_GUEST_LIFE)
    .where(({ and, or, not, exists, eb, selectFrom }) => {
      const games = selectFrom("sudoku_games")
        .select("number")
        .whereRef("player_id", "=", "guest.id")
        .where("puzzle", "is not", null);
      const results = selectFrom("results").select("key").whereRef("player_id", "=", "guest.id");
      const cookieIsGone = eb("seen_at", "<", now - SESSION_LIFE);
      const mazes = selectFrom("mazes").select("code").whereRef("player_id", "=", "guest.id");
      const times = selectFrom("trial_bests").select("key").whereRef("player_id", "=", "guest.id");
      const unranked = not(or([exists(results), exists(times)]));
      return and([not(exists(games)), not(exists(mazes)), or([unranked, cookieIsGone])]);
    })
    .limit(most);
  const ids = (await abandoned.execute()).map(({ id }) => id);
  if (ids.length === 0) return 0;
  // One of them may have come back before they were locked.
  await lockPlayers(tx, ...ids);
  await tx
    .deleteFrom("players")
    .where("id", "in", abandoned.where("guest.id", "in", ids))
    .execute();
  return ids.length;
}
