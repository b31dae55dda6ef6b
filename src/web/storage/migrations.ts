import type { IDBPDatabase, IDBPTransaction } from "idb";
import { type GameV1, upgradeGame, withMoves } from "ninedots-sudoku/game";

type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], "versionchange">,
) => void | Promise<void>;

const firstStores: Migration = (database) => {
  for (const name of ["games", "aids", "runs", "results", "outbox", "cursors"]) {
    const store = database.createObjectStore(name, { keyPath: "id" });
    store.createIndex("owner", "owner");
    if (name === "aids" || name === "results") store.createIndex("puzzle", "puzzle");
  }
};

interface GameRecordV1 {
  id: string;
  owner: string;
  game: GameV1;
  dirty: boolean;
  deleted?: boolean;
  synced?: { player: string; number: number; revision: number };
}

/** At revision 0, so that the server's own log replaces that of a game with nothing unsent. */
function withLog({ id, owner, game, dirty, deleted, synced }: GameRecordV1) {
  const author = { name: "v1", now: () => game.updatedAt, newId: () => "deleted" };
  return {
    id,
    owner,
    game: withMoves(upgradeGame(game), deleted ? [{ type: "delete" }] : [], author),
    dirty,
    synced: synced && { ...synced, revision: 0, entries: [], version1Base: synced.revision },
  };
}

/** Games get logs. After a handover two players of one browser have the same ids, so keys name the owner. */
const gameLogs: Migration = async (database, transaction) => {
  for (const name of ["games", "results", "outbox"]) {
    const records: unknown[] = await transaction.objectStore(name).getAll();
    database.deleteObjectStore(name);
    const store = database.createObjectStore(name, { keyPath: ["owner", "id"] });
    store.createIndex("owner", "owner");
    if (name === "results") store.createIndex("puzzle", "puzzle");
    const upgraded = name === "games" ? (records as GameRecordV1[]).map(withLog) : records;
    await Promise.all(upgraded.map((record) => store.put(record)));
  }
};

const newStore =
  (name: string): Migration =>
  (database) => {
    const store = database.createObjectStore(name, { keyPath: ["owner", "id"] });
    store.createIndex("owner", "owner");
  };

type RunV4 = Partial<Record<"origin" | "kind" | "playerId" | "day" | "expiresAt", unknown>> & {
  trial?: { draft?: string };
  rival?: object;
};

function withMode({ origin, kind, playerId, day, expiresAt, trial, ...run }: RunV4) {
  if (origin) return { ...run, mode: origin };
  if (trial) return { ...run, mode: { type: trial.draft ? "test" : "trial", ...trial } };
  const type = day ? "daily" : run.rival ? "race" : kind;
  return { ...run, mode: { type, playerId, day, expiresAt } };
}

/** What a run is played for was spread over several fields. */
const runModes: Migration = async (_database, transaction) => {
  const runs = transaction.objectStore("runs");
  await Promise.all(((await runs.getAll()) as RunV4[]).map((run) => runs.put(withMode(run))));
};

/** Entry n takes the database from version n to n + 1. Released entries never change. */
export const MIGRATIONS: Migration[] = [
  firstStores,
  gameLogs,
  newStore("assignments"),
  newStore("lessons"),
  runModes,
];
