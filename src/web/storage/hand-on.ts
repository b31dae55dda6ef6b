import { mergeGames, mergeLearning } from "ninedots-sudoku/game";
import { handOnLocal } from "./local-records.ts";
import type { GameRecord, LessonRecord } from "./records.ts";
import { changes, countOf, type StoreName, type Transaction, write } from "./storage.ts";

const STORES = Object.keys(changes) as StoreName[];

/** The heir may have the same game already, from a handover. */
async function joinGame(transaction: Transaction, record: GameRecord): Promise<GameRecord> {
  const own = await transaction.objectStore("games").get([record.owner, record.id]);
  return own ? { ...own, game: mergeGames(own.game, record.game), dirty: true } : record;
}

async function joinLesson(transaction: Transaction, record: LessonRecord): Promise<LessonRecord> {
  const own = await transaction.objectStore("lessons").get([record.owner, record.id]);
  return { ...record, learning: mergeLearning(record.learning, own?.learning ?? {}) };
}

/** Gives all of one owner's records to another or, with no heir, deletes them. */
export async function handOn(owner: string, heir?: string): Promise<void> {
  handOnLocal(owner, heir);
  const counts = await Promise.all(STORES.map((name) => countOf(name, owner)));
  if (!counts.some(Boolean)) return;
  await write(STORES, async (transaction) => {
    for (const name of STORES) {
      const store = transaction.objectStore(name);
      const records = await store.index("owner").getAll(owner);
      for (const key of await store.index("owner").getAllKeys(owner)) await store.delete(key);
      if (!heir) continue;
      for (const record of records.map((record) => ({ ...record, owner: heir }))) {
        if ("game" in record) await store.put(await joinGame(transaction, record));
        else await store.put("learning" in record ? await joinLesson(transaction, record) : record);
      }
    }
  });
}
