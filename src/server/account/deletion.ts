import { sql } from "kysely";
import { DAY } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import type { Belonging } from "../players/belongings.ts";
import { IS } from "../players/kinds.ts";
import { SESSION_LIFE } from "../sessions/sessions.ts";
import { BELONGINGS } from "./belongings.ts";

const EMPTY_GUEST_LIFE = 90 * DAY;

export async function deletePlayer(tx: Tx, playerId: number, at: number): Promise<void> {
  for (const { beforeDeletion } of Object.values(BELONGINGS))
    await beforeDeletion?.(tx, playerId, at);
  await tx.deleteFrom("players").where("id", "=", playerId).execute();
}

/** For each table that keeps a guest this long, the condition that the guest has nothing in it. */
function hasNothingKept(howLong: Belonging["keepsGuest"]) {
  const tables = Object.entries(BELONGINGS).filter(([, { keepsGuest }]) => keepsGuest === howLong);
  return tables.map(
    ([table, { emptyWithout = "player_id" }]) => sql<boolean>`not exists (
      select 1 from ${sql.table(table)}
      where player_id = guest.id and ${sql.ref(emptyWithout)} is not null)`,
  );
}

export async function deleteAbandonedGuests(tx: Tx, now: number, most: number): Promise<number> {
  const abandoned = tx
    .selectFrom("players as guest")
    .select("guest.id")
    .where(IS.guest)
    .where("seen_at", "<", now - EMPTY_GUEST_LIFE)
    .where(({ and }) => and(hasNothingKept("for good")))
    .where(({ and, or, eb }) =>
      or([eb("seen_at", "<", now - SESSION_LIFE), and(hasNothingKept("while the cookie lasts"))]),
    )
    .limit(most);
  const ids = (await abandoned.execute()).map(({ id }) => id);
  if (ids.length === 0) return 0;
  // One of them may have come back before they were locked.
  await lockPlayers(tx, ...ids);
  for (const { id } of await abandoned.where("guest.id", "in", ids).execute())
    await deletePlayer(tx, id, now);
  return ids.length;
}
