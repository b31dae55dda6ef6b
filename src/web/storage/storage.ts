import { openDB, type IDBPDatabase, type IDBPTransaction } from "idb";
import { rulesFor } from "ninedots-sudoku/game";
import { computed, reactive, ref } from "vue";
import { MIGRATIONS } from "./migrations.ts";
import { away, beforeFreezing } from "./page-cache.ts";
import type { AidRecord, AssignmentRecord, CursorRecord, GameRecord } from "./records.ts";
import type { LessonRecord, OutboxRecord, ResultRecord, RunRecord } from "./records.ts";
import { STORAGE } from "../offline/hosting.ts";

export interface Records {
  games: GameRecord;
  aids: AidRecord;
  runs: RunRecord;
  results: ResultRecord;
  outbox: OutboxRecord;
  cursors: CursorRecord;
  assignments: AssignmentRecord;
  lessons: LessonRecord;
}
export type StoreName = keyof Records;

export type OwnedKey = [owner: string, id: string];
type Key<Name extends StoreName> = Name extends
  "games" | "results" | "outbox" | "assignments" | "lessons"
  ? OwnedKey
  : string;

type Stores = {
  [Name in StoreName]: {
    key: Key<Name>;
    value: Records[Name];
    indexes: { owner: string; puzzle: string };
  };
};
type Database = IDBPDatabase<Stores>;
export type Transaction = IDBPTransaction<Stores, StoreName[], "readwrite">;

const PATIENCE_MS = 3000;

let opening: Promise<Database> | undefined;

async function migrate(database: Database, from: number, transaction: IDBPTransaction) {
  try {
    for (const migration of MIGRATIONS.slice(from)) {
      await migration(database as IDBPDatabase, transaction as never);
    }
  } catch (error) {
    console.error(error);
    transaction.abort();
  }
}

function database(): Promise<Database> {
  return (opening ??= openDB<Stores>(STORAGE, MIGRATIONS.length, {
    upgrade: (database, from, _to, transaction) =>
      void migrate(database, from, transaction as never),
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

const openWrites = new Set<Transaction>();

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed.
  }
}
beforeFreezing((back) => {
  void back.then(() => count(Object.keys(changes) as StoreName[]));
  openWrites.forEach(abort);
  void opening?.then((database) => database.close());
  opening = undefined;
});

const overdue = ref(0);

/** Whether the browser has left a request unanswered for seconds. The request goes on waiting. */
export const storageSilent = computed(() => overdue.value > 0);

async function use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  if (away) await away;
  let late = false;
  const timer = setTimeout(() => ([late] = [true, overdue.value++]), PATIENCE_MS);
  try {
    return await work(await database());
  } catch (error) {
    // What was given up for the back-forward cache has left no trace, and is done on returning.
    if (away) return use(work);
    throw error;
  } finally {
    clearTimeout(timer);
    if (late) overdue.value--;
  }
}

/** Counts the writes to each store, by any tab. Reading a count makes a computation follow them. */
export const changes = reactive({
  games: 0,
  aids: 0,
  runs: 0,
  results: 0,
  outbox: 0,
  cursors: 0,
  assignments: 0,
  lessons: 0,
});

const otherTabs = new BroadcastChannel(`${STORAGE}.storage`);
const count = (stores: StoreName[]) => stores.forEach((name) => changes[name]++);
otherTabs.onmessage = ({ data }: MessageEvent<StoreName[]>) => count(data);

/** Runs `work` as one transaction, which is undone if it fails. It may await nothing but that transaction's own requests. */
export async function write<Result>(
  stores: StoreName[],
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const [result] = await use((database) => {
    const transaction = database.transaction(stores, "readwrite");
    openWrites.add(transaction);
    const done = transaction.done.finally(() => openWrites.delete(transaction));
    const worked = work(transaction);
    worked.catch(() => abort(transaction));
    return Promise.all([worked, done]);
  });
  count(stores);
  otherTabs.postMessage(stores);
  return result;
}

/** Whoever reads a puzzle finds its rules loaded. A game's log is long, and holds no puzzle. */
async function withRules<Found>(name: StoreName, found: Found): Promise<Found> {
  const records = [found ?? []].flat() as Partial<GameRecord>[];
  if (name !== "runs")
    await rulesFor(JSON.stringify(records.map((one) => one.game?.puzzle ?? one)));
  return found;
}

export const readOne = <Name extends StoreName>(name: Name, key: Key<Name>) =>
  use((database) => database.get(name as StoreName, key)).then((found) =>
    withRules(name, found),
  ) as Promise<Records[Name] | undefined>;

/** With no owner named, everyone's. */
export const readAll = <Name extends StoreName>(name: Name, owner?: string) =>
  use((database) => database.getAllFromIndex(name as StoreName, "owner", owner)).then((found) =>
    withRules(name, found),
  ) as Promise<Records[Name][]>;

export const countOf = (name: StoreName, owner: string): Promise<number> =>
  use((database) => database.countFromIndex(name, "owner", owner));
