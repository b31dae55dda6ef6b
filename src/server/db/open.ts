import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, OperatorError } from "../errors.ts";
import type { Storage } from "../settings.ts";
import type { Database } from "./database.ts";
import { migrate } from "./migrate.ts";

export const sqliteFile = ({ data }: Storage) => resolve(data, "ninedots.sqlite");

/** Opens the database, making it if need be, and brings its schema up to date. */
export async function openDatabase(storage: Storage): Promise<Database> {
  let db: Database | undefined;
  try {
    db = storage.databaseUrl
      ? (await import("./postgres.ts")).openPostgres(storage.databaseUrl)
      : (await import("./sqlite.ts")).openSqlite(sqliteFile(storage));
    const { engine } = db;
    await db.write((tx) => migrate(tx, engine));
    return db;
  } catch (error) {
    await db?.close();
    if (error instanceof OperatorError) throw error;
    const what = storage.databaseUrl
      ? "the PostgreSQL database (--database-url, DATABASE_URL)"
      : `the data folder ${resolve(storage.data)} (--data, NINEDOTS_DATA)`;
    throw new OperatorError(`Cannot use ${what}: ${messageOf(error).split("\n")[0]}`);
  }
}

/** For commands that would only mislead if they ran on a new, empty database. */
export function requireDatabase(storage: Storage): void {
  if (!storage.databaseUrl && !existsSync(sqliteFile(storage))) {
    throw new OperatorError(`There is no database at ${sqliteFile(storage)}. Check --data.`);
  }
}
