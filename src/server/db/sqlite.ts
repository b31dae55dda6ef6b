import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import BetterSqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  sql,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import { codeOf } from "../errors.ts";
import type { Database, Reader, Tx, Work } from "./database.ts";
import { unlessPlayerIsGone } from "./failures.ts";
import type { Schema } from "./schema.ts";

const CACHED_STATEMENTS = 500;
const RETRY_MS = 5;
const MOST_WAIT_MS = 10_000;

/** SQLite's own way to wait for another process's lock would stall every request meanwhile. */
async function whenFree<T>(work: () => T | Promise<T>): Promise<T> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return await work();
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY") || waited >= MOST_WAIT_MS) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Takes the write lock at once, so that what a transaction has read stays true. */
class WritingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await whenFree(() => connection.executeQuery(CompiledQuery.raw("begin immediate")));
  }
}

/** Kysely prepares each query anew, which costs more than running most of them. */
function withStatementCache(connection: BetterSqlite.Database): SqliteDatabase {
  const statements = new Map<string, BetterSqlite.Statement>();
  return {
    close: () => connection.close(),
    // By this Kysely sees that SQLite has rolled back by itself, as it does when the disk is full.
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      let statement = statements.get(text);
      if (!statement) {
        if (statements.size >= CACHED_STATEMENTS) statements.clear();
        statement = connection.prepare(text);
        // A pragma may take effect as it is prepared, and not as it is run.
        if (!text.startsWith("pragma")) statements.set(text, statement);
      }
      return statement;
    },
  };
}

function connect(file: string, pragmas: string[], Driver = SqliteDriver): Reader {
  const config = {
    async database() {
      const connection = new BetterSqlite(file);
      for (const pragma of pragmas) await whenFree(() => connection.pragma(pragma));
      return withStatementCache(connection);
    },
  };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new Driver(config);
  return new Kysely<Schema>({ dialect });
}

/** A number that moves whenever this connection changes a row, or anyone a table. */
const changesSoFar = sql<{ count: number }>`
  select total_changes() + schema_version as count from pragma_schema_version`;

async function requireForeignKeys(tx: Tx): Promise<void> {
  const { rows } = await sql<{ table: string; parent: string }>`
    select * from pragma_foreign_key_check limit 1`.execute(tx);
  const [broken] = rows;
  if (broken) throw new Error(`a row of ${broken.table} refers to none in ${broken.parent}`);
}

/** Enforcement can only be switched outside a transaction, so this keeps the connection meanwhile. */
function withForeignKeysDeferred<T>(writer: Reader, work: Work<T>): Promise<T> {
  return writer.connection().execute(async (connection) => {
    await sql`pragma foreign_keys = OFF`.execute(connection);
    try {
      return await connection.transaction().execute(async (tx) => {
        const changes = async () => (await changesSoFar.execute(tx)).rows[0]!.count;
        const before = await changes();
        const result = await work(tx);
        // The check reads every table, and most starts have nothing to migrate.
        if ((await changes()) !== before) await requireForeignKeys(tx);
        return result;
      });
    } finally {
      await sql`pragma foreign_keys = ON`.execute(connection);
    }
  });
}

export function openSqlite(file: string): Database {
  // It holds password hashes and keys, so it is made for the owner's eyes only.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, "a", 0o600));

  const durable = ["journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"];
  const writer = connect(
    file,
    [...durable, "foreign_keys = ON", "busy_timeout = 0"],
    WritingDriver,
  );
  const connectReader = () => connect(file, ["query_only = ON"]);
  const read = connectReader();
  const write = <T>(work: Work<T>) => writer.transaction().execute(work);

  return {
    engine: "sqlite",
    read,
    write,
    writeFor: (scope, work) => write(work).catch(unlessPlayerIsGone(read, scope)),
    writeUnder: (_locks, work) => write(work),
    changeSchema: (work) => withForeignKeysDeferred(writer, work),
    async snapshot(work) {
      const reader = connectReader();
      try {
        return await reader.transaction().execute(work);
      } finally {
        await reader.destroy();
      }
    },
    async ping() {
      await read.selectFrom("schema_version").select("version").execute();
    },
    async close() {
      await read.destroy();
      await writer.destroy();
    },
  };
}
