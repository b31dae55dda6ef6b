// Changes to what an account may do. The caller holds its lock.
import { sql } from "kysely";
import { refreshStandings } from "../account/standings.ts";
import type { Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import { withdrawCodes } from "../groups/settings.ts";
import { boardsOf } from "../leaderboards/results.ts";
import { removeFromAllViews } from "../leaderboards/standings.ts";
import { HOSTS_LOCK, refuseLastHost } from "../players/hosts.ts";
import { unsubscribeAll } from "../push/subscriptions.ts";
import { endAllSessions, refuseSuspended } from "../sessions/sessions.ts";

const update = (tx: Tx, id: number) => tx.updateTable("players").where("id", "=", id);

/** Someone who no longer runs the arcade lets no one in. */
async function endHosting(tx: Tx, id: number): Promise<void> {
  await refuseLastHost(tx, id);
  await tx.deleteFrom("invitations").where("player_id", "=", id).execute();
}

/** Also spends every printed link. */
export async function appointHost(tx: Tx, id: number): Promise<void> {
  await lock(tx, HOSTS_LOCK);
  await refuseSuspended(tx, id);
  await update(tx, id).set({ host: 1 }).execute();
  await tx.deleteFrom("host_links").execute();
}

export async function dismissHost(tx: Tx, id: number): Promise<void> {
  await endHosting(tx, id);
  await update(tx, id).set({ host: 0 }).execute();
}

export async function suspend(tx: Tx, id: number, now: number): Promise<void> {
  await endHosting(tx, id);
  await update(tx, id).set({ suspended_at: now }).execute();
  await unsubscribeAll(tx, id);
  await endAllSessions(tx, id);
  await withdrawCodes(tx, id);
  await redoStandings(tx, id);
}

export async function reinstate(tx: Tx, id: number): Promise<void> {
  await update(tx, id).set({ suspended_at: null }).execute();
  await redoStandings(tx, id);
}

/** A suspended account has none. Its results are kept, and rank again when it is reinstated. */
async function redoStandings(tx: Tx, id: number): Promise<void> {
  await removeFromAllViews(tx, id);
  await refreshStandings(tx, id, ["pacman", ...(await boardsOf(tx, id))]);
}

/** Earlier releases left a suspended account on the boards, and their backups may be restored. */
export async function hideSuspended(tx: Tx, _now: number, most: number): Promise<number> {
  const standings = tx.selectFrom("standings").select("view");
  const shown = await tx
    .selectFrom("players")
    .select("id")
    .where("suspended_at", "is not", null)
    .where(({ exists }) => exists(standings.where("player_id", "=", sql.ref<number>("players.id"))))
    .limit(most)
    .execute();
  for (const { id } of shown) await redoStandings(tx, id);
  return shown.length;
}
