import { openDB, type IDBPDatabase, type IDBPTransaction } from "idb";
import { reactive } from "vue";
import type { AidRecord, GameRecord, OutboxRecord, ResultRecord, RunRecord } from "./records.ts";

interface Records {
  games: GameRecord;
  aids: AidRecord;
  runs: RunRecord;
  results: ResultRecord;
  outbox: OutboxRecord;
  /** How far each player's games have been fetched. */
  cursors: { id: string; owner: string; cursor: number; epoch?: string };
}
export type StoreName = keyof Records;

type Stores = {
  [Name in StoreName]: {
    key: string;
    value: Records[Name];
    indexes: { owner: string; puzzle: string };
  };
};
export type Transaction = IDBPTransaction<Stores, StoreName[], "readwrite">;

const STORES: StoreName[] = ["games", "aids", "runs", "results", "outbox", "cursors"];

/** Entry n takes the database from version n to n + 1. Released entries never change. */
const MIGRATIONS: ((database: IDBPDatabase<Stores>) => void)[] = [
  (database) => {
    for (const name of ["games", "aids", "runs", "results", "outbox", "cursors"] as const) {
      const store = database.createObjectStore(name, { keyPath: "id" });
      store.createIndex("owner", "owner");
      if (name === "aids" || name === "results") store.createIndex("puzzle", "puzzle");
    }
  },
];

let opening: Promise<IDBPDatabase<Stores>> | undefined;

function database(): Promise<IDBPDatabase<Stores>> {
  return (opening ??= openDB<Stores>("ninedots", MIGRATIONS.length, {
    upgrade: (database, from) => MIGRATIONS.slice(from).forEach((migrate) => migrate(database)),
    // Phones close the connection of a page that has long been in the background.
    terminated: () => (opening = undefined),
    // A newer version in another tab needs to migrate, and this one could not read the result.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      location.reload();
    },
  }).catch((error: unknown) => {
    opening = undefined;
    throw error;
  }));
}

/** Counts the writes to each store, by any tab. Reading a count makes a computation follow them. */
export const changes = reactive({ games: 0, aids: 0, runs: 0, results: 0, outbox: 0, cursors: 0 });

const otherTabs = new BroadcastChannel("ninedots.storage");
const count = (stores: StoreName[]) => stores.forEach((name) => changes[name]++);
otherTabs.onmessage = ({ data }: MessageEvent<StoreName[]>) => count(data);

/** Runs `work` as one transaction. It may await nothing but that transaction's own requests. */
export async function write<Result>(
  stores: StoreName[],
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const transaction = (await database()).transaction(stores, "readwrite");
  const [result] = await Promise.all([work(transaction), transaction.done]);
  count(stores);
  otherTabs.postMessage(stores);
  return result;
}

export async function readOne<Name extends StoreName>(
  name: Name,
  id: string,
): Promise<Records[Name] | undefined> {
  return (await (await database()).get(name as StoreName, id)) as Records[Name] | undefined;
}

export async function readAll<Name extends StoreName>(
  name: Name,
  owner: string,
): Promise<Records[Name][]> {
  return (await (
    await database()
  ).getAllFromIndex(name as StoreName, "owner", owner)) as Records[Name][];
}

/** Gives all of one owner's records to another or, with no heir, deletes them. */
export async function handOn(owner: string, heir?: string): Promise<void> {
  const db = await database();
  const counts = await Promise.all(STORES.map((name) => db.countFromIndex(name, "owner", owner)));
  if (!counts.some(Boolean)) return;
  await write(STORES, async (transaction) => {
    for (const name of STORES) {
      const store = transaction.objectStore(name);
      for (const record of await store.index("owner").getAll(owner)) {
        await (heir ? store.put({ ...record, owner: heir }) : store.delete(record.id));
      }
    }
  });
}
