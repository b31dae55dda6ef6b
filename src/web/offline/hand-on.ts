import { mergeGames } from "ninedots-sudoku/game";
import type { GameRecord } from "./records.ts";
import { changes, countOf, type StoreName, type Transaction, write } from "./storage.ts";

const STORES = Object.keys(changes) as StoreName[];

/** The heir may have the same game already, from a handover. */
async function joinGame(transaction: Transaction, record: GameRecord): Promise<GameRecord> {
  const own = await transaction.objectStore("games").get([record.owner, record.id]);
  return own ? { ...own, game: mergeGames(own.game, record.game), dirty: true } : record;
}

/** Gives all of one owner's records to another or, with no heir, deletes them. */
export async function handOn(owner: string, heir?: string): Promise<void> {
  const counts = await Promise.all(STORES.map((name) => countOf(name, owner)));
  if (!counts.some(Boolean)) return;
  await write(STORES, async (transaction) => {
    for (const name of STORES) {
      const store = transaction.objectStore(name);
      const records = await store.index("owner").getAll(owner);
      for (const key of await store.index("owner").getAllKeys(owner)) await store.delete(key);
      if (!heir) continue;
      for (const record of records.map((record) => ({ ...record, owner: heir }))) {
        await store.put("game" in record ? await joinGame(transaction, record) : record);
      }
    }
  });
}
