import { randomUUID } from "node:crypto";
import { rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { sql } from "kysely";
import { OperatorError } from "../errors.ts";
import type { Storage } from "../settings.ts";
import {
  type Batch,
  checkBackup,
  hasPlayers,
  readBackup,
  refusingDamage,
} from "./backup-reader.ts";
import type { Database, Tx } from "./database.ts";
import { forgetBeats, isAnyServerRunning } from "./heartbeat.ts";
import { migrate } from "./migrate.ts";
import { namingStorage, openDatabase, sqliteFile } from "./open.ts";
import { TABLES } from "./schema.ts";
import { storeSetting } from "./values.ts";

async function insert(tx: Tx, { table, columns, rows }: Batch): Promise<void> {
  const names = sql.join(columns.map((column) => sql.id(column)));
  const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
  await sql`insert into ${sql.id(table)} (${names}) values ${values}`.execute(tx);
}

/**
 * Replaces the database's content, in one transaction. An older backup is loaded into the tables
 * of its own time and then migrated, as a database of that age would be. Returns its row count.
 */
export function restoreBackup(db: Database, file: string, overwrite: boolean): Promise<number> {
  return refusingDamage(file, () =>
    db.changeSchema(async (tx) => {
      if (!overwrite && (await hasPlayers(tx))) {
        throw new OperatorError("The database already has players. Add --force to replace it.");
      }
      const { schema, batches } = await readBackup(file);
      for (const table of [...TABLES.toReversed(), "schema_version"]) {
        await tx.schema.dropTable(table).execute();
      }
      await migrate(tx, db.engine, schema);
      let rows = 0;
      for await (const batch of batches) {
        await insert(tx, batch);
        rows += batch.rows.length;
      }
      await migrate(tx, db.engine);
      await forgetBeats(tx);
      await storeSetting(tx, "epoch", randomUUID());
      return rows;
    }),
  );
}

const stillRunning = () =>
  new OperatorError("An arcade is running on this database. Stop it first. Nothing was changed.");

async function restoreInto(storage: Storage, file: string, overwrite: boolean): Promise<number> {
  const db = await openDatabase(storage);
  try {
    if (db.engine === "postgres" && (await isAnyServerRunning(db.read))) throw stillRunning();
    return await restoreBackup(db, file, overwrite);
  } finally {
    await db.close();
  }
}

interface Restored {
  rows: number;
  /** Where the damaged database that was replaced now lies. */
  damaged?: string;
}

async function restoreSqlite(
  storage: Storage,
  file: string,
  overwrite: boolean,
): Promise<Restored> {
  const { isDamaged, setAside } = await import("./sqlite-file.ts");
  const database = sqliteFile(storage);
  if (!isDamaged(database)) return { rows: await restoreInto(storage, file, overwrite) };
  if (!overwrite) {
    throw new OperatorError(`The database ${database} is damaged. Add --force to replace it.`);
  }
  // The damaged one stays in its place until the new one is whole.
  const draft = { data: resolve(storage.data, "ninedots.restoring") };
  const clear = () => rm(draft.data, { recursive: true, force: true });
  await clear();
  try {
    const rows = await restoreInto(draft, file, true);
    const damaged = setAside(database);
    await rename(sqliteFile(draft), database);
    return { rows, damaged };
  } finally {
    await clear();
  }
}

/** The whole command: it refuses a damaged backup, and a database that a server is using. */
export async function restore(storage: Storage, file: string, overwrite: boolean) {
  await checkBackup(file);
  return namingStorage(storage, async (): Promise<Restored> => {
    if (storage.databaseUrl) return { rows: await restoreInto(storage, file, overwrite) };
    const release = (await import("./folder-lock.ts")).lockFolder(storage.data, "exclusive");
    if (!release) throw stillRunning();
    return restoreSqlite(storage, file, overwrite).finally(release);
  });
}
