// A write locks what it changes before it reads it: a player, a board, a name. Locks may be asked
// for at any point and in any order. If one is taken, the write is undone, waits for it, and runs
// again from its start, so its work must do nothing but use its transaction.
import type { Tx } from "./database.ts";

export type Lock = `${string}:${string}`;

/** Any feature may name a kind of its own, as in `lockOn("room", code)`. */
export const lockOn = (kind: string, name: string | number = ""): Lock => `${kind}:${name}`;

/** Covers every row that the player owns. */
export const playerLock = (id: number) => lockOn("player", id);

interface Locker {
  hold(locks: Lock[]): Promise<void>;
  missed: Lock[];
}

/** How each open transaction takes more locks. One that runs alone, as all do on SQLite, has none. */
export const lockers = new WeakMap<Tx, Locker>();

/** Holds these until the transaction ends. One that is already held costs nothing. */
export async function lock(tx: Tx, ...locks: Lock[]): Promise<void> {
  await lockers.get(tx)?.hold(locks);
}

/** Of the locks that the write was to take only if they were free, those that another transaction has. */
export const missedLocks = (tx: Tx): Lock[] => lockers.get(tx)?.missed ?? [];

export const lockPlayers = (tx: Tx, ...ids: number[]) => lock(tx, ...ids.map(playerLock));
