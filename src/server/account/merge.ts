import type { Tx } from "../db/database.ts";
import { MORE } from "../db/steps.ts";
import type { Merge } from "../players/belongings.ts";
import { BELONGINGS } from "./belongings.ts";
import { deletePlayer } from "./deletion.ts";
import { refreshStandings } from "./standings.ts";

async function moveSome(tx: Tx, merging: Merge): Promise<boolean> {
  for (const { merge } of Object.values(BELONGINGS)) {
    if (typeof merge === "function" && (await merge(tx, merging))) return true;
  }
  return false;
}

/**
 * One step of bringing all that a guest has into an account, under both their locks. The last step
 * deletes the guest. Until then each row is one player's or the other's, so if the server stops
 * halfway, signing in again brings the rest.
 */
export async function mergeGuest(tx: Tx, guestId: number, accountId: number, at: number) {
  const boards = new Set<string>();
  const more = await moveSome(tx, { guestId, accountId, boards });
  await refreshStandings(tx, accountId, [...boards]);
  if (more) return MORE;
  await deletePlayer(tx, guestId, at);
  await tx.insertInto("former_ids").values({ id: guestId, player_id: accountId }).execute();
  return undefined;
}
