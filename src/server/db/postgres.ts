import { sql } from "kysely";
import { OperatorError } from "../errors.ts";
import type { Database, Reader } from "./database.ts";
import { unlessPlayerIsGone } from "./failures.ts";
import { showSequencesAsCounters } from "./ids.ts";
import { playerLock } from "./locks.ts";
import { openPool } from "./postgres-pool.ts";
import { lockingWriter, writeAlone } from "./postgres-writes.ts";

/** A connection that takes longer to answer is taken for dead. */
const ANSWER_MS = 10_000;

/** SQL_ASCII stores any bytes as they come, so it holds every name too. */
async function requireUnicode(db: Reader): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new OperatorError(
    `The PostgreSQL database is in ${encoding}, which cannot hold every name. Make one with ` +
      "`createdb -E UTF8 -T template0 --locale C`, and copy any data over with pg_dump.",
  );
}

export function openPostgres(url: string): Database {
  // A pool for each kind of work, so that none can use up another's connections.
  const silence = { lastAt: -Infinity };
  const writing = { beginsLate: true, connectionTimeoutMillis: 2 * ANSWER_MS };
  const read = openPool(url, silence, {
    max: 8,
    connectionTimeoutMillis: ANSWER_MS / 2,
    query_timeout: ANSWER_MS,
  });
  const prompt = openPool(url, silence, { ...writing, max: 6, query_timeout: ANSWER_MS });
  const patient = openPool(url, silence, { ...writing, max: 4, query_timeout: ANSWER_MS });
  const lengthy = openPool(url, silence, { ...writing, max: 2 });
  const writeUnder = lockingWriter(prompt, patient);

  return {
    engine: "postgres",
    read,
    write: (work) => writeAlone(patient, work),
    writeUnder,
    writeFor: (id, work) => writeUnder([playerLock(id)], work).catch(unlessPlayerIsGone(read, id)),
    async changeSchema(work) {
      await requireUnicode(read);
      return writeAlone(lengthy, work, { long: true });
    },
    snapshot: (work) =>
      lengthy.transaction().execute(async (tx) => {
        await sql`begin isolation level repeatable read`.execute(tx);
        await showSequencesAsCounters(tx);
        return work(tx);
      }),
    async ping() {
      await Promise.all([read, prompt].map((pool) => sql`select 1`.execute(pool)));
    },
    async close() {
      await Promise.all([read, prompt, patient, lengthy].map((pool) => pool.destroy()));
    },
  };
}
