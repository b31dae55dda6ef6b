// Changes to what an account may do. The caller holds its lock.
import type { Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import { HOSTS_LOCK, refuseLastHost } from "../players/hosts.ts";
import { endAllSessions, refuseSuspended } from "../players/sessions.ts";
import { unsubscribeAll } from "../push/subscriptions.ts";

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
}

export async function reinstate(tx: Tx, id: number): Promise<void> {
  await update(tx, id).set({ suspended_at: null }).execute();
}
