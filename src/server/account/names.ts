import type { Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { renameOnAllViews } from "../leaderboards/standings.ts";
import { checkName, nameKey } from "../players/credentials.ts";
import { accountByEmailOrName, defaultName } from "../players/players.ts";

/** Whoever has a name or email, which no one else can then take until the transaction ends. */
export async function lockedHolderOf(tx: Tx, nameOrEmail: string) {
  await lock(tx, lockOn("name", nameKey(nameOrEmail)));
  return accountByEmailOrName(tx, nameOrEmail);
}

/** `player<id>`, unless someone has chosen just that for their own name. */
export async function freeDefaultName(tx: Tx, playerId: number): Promise<string> {
  let name = defaultName(playerId);
  for (let n = 2; await lockedHolderOf(tx, name); n++) name = `${defaultName(playerId)}-${n}`;
  return name;
}

export async function setName(tx: Tx, playerId: number, typed: string): Promise<void> {
  const name = checkName(typed);
  const holder = await lockedHolderOf(tx, name);
  if (holder && holder.id !== playerId) throw new ApiError("name-taken", "This name is taken.");
  await tx
    .updateTable("players")
    .set({ name, name_key: nameKey(name) })
    .where("id", "=", playerId)
    .execute();
  await renameOnAllViews(tx, playerId, name);
}
