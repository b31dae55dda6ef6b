// The record of what hosts and leaders did to other people's accounts. It names people by id, so
// that a deleted player's name is gone from it, while what was done to them is not.
import type { DeedAction, DeedRole } from "../../contract/arcade.ts";
import type { Reader, Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";

export interface Deed {
  at: number;
  /** Null for the operator. */
  actorId: number | null;
  role: DeedRole;
  action: DeedAction;
  playerId: number;
  /** Shown as it is: a former name, or a group's. It is erased when the player is deleted. */
  detail?: string;
}

/** Call it in the transaction that does the deed. What people do to themselves is not recorded. */
export async function recordDeed(tx: Tx, { actorId, playerId, ...deed }: Deed): Promise<void> {
  if (actorId === playerId) return;
  await tx
    .insertInto("deeds")
    .values({ ...deed, id: await nextId(tx, "deeds"), actor_id: actorId, player_id: playerId })
    .execute();
}

export async function eraseDetails(tx: Tx, playerId: number): Promise<void> {
  await tx.updateTable("deeds").set({ detail: null }).where("player_id", "=", playerId).execute();
}

/** For a player's export, which says nothing of the other person. */
export async function deedsOf(db: Reader, playerId: number) {
  const deeds = db.selectFrom("deeds").select(["at", "role", "action"]).orderBy("id");
  return {
    toMe: await deeds.select("detail").where("player_id", "=", playerId).execute(),
    byMe: await deeds.where("actor_id", "=", playerId).execute(),
  };
}
