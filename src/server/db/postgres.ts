import {
  Kysely,
  PostgresDialect,
  type PostgresPool,
  type PostgresPoolClient,
  type RawBuilder,
  sql,
} from "kysely";
import pg from "pg";
import type { Database, Reader, Work } from "./database.ts";
import { unlessPlayerIsGone } from "./failures.ts";
import { statementNames } from "./prepared.ts";
import type { Schema } from "./schema.ts";

/** The first key of our advisory locks: "dots" in ASCII. */
const LOCKS = 0x646f7473;
const EVERYTHING = 0;

/** Kysely names no statement, and an unnamed one is planned anew each time. */
function withNamedStatements(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      const query = (text: string, values: unknown[]) =>
        client.query({ name: statementNames.get(text), text, values });
      // The type also covers cursors, which we do not use.
      return { query, release: client.release } as unknown as PostgresPoolClient;
    },
  };
}

function connect(connectionString: string, limits: pg.PoolConfig): Reader {
  // Our largest numbers are times, which fit a double.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    application_name: "ninedots",
    keepAlive: true,
    ...limits,
  });
  // A lost connection fails its query and leaves the pool. Unheard, it would end the process too.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: withNamedStatements(pool) }) });
}

export function openPostgres(url: string): Database {
  // Two pools, so that writes waiting for a lock never use up the readers' connections.
  const read = connect(url, { max: 8, connectionTimeoutMillis: 5000, query_timeout: 10_000 });
  const writer = connect(url, { max: 6, connectionTimeoutMillis: 20_000 });

  const locked = <T>(locks: RawBuilder<unknown>, work: Work<T>) =>
    writer.transaction().execute(async (tx) => {
      // The timeout frees the locks of an instance that has frozen or lost its network.
      await sql`select ${locks},
        set_config('idle_in_transaction_session_timeout', '30s', true),
        case when current_setting('synchronous_commit') = 'off'
          then set_config('synchronous_commit', 'on', true) end`.execute(tx);
      return work(tx);
    });
  const exclusive = (scope: number) => sql`pg_advisory_xact_lock(${LOCKS}, ${scope})`;
  const shared = sql`pg_advisory_xact_lock_shared(${LOCKS}, ${EVERYTHING})`;

  return {
    engine: "postgres",
    read,
    write: (work) => locked(exclusive(EVERYTHING), work),
    writeFor: (scope, work) =>
      locked(sql`${shared}, ${exclusive(scope)}`, work).catch(unlessPlayerIsGone(read, scope)),
    changeSchema: (work) => locked(exclusive(EVERYTHING), work),
    snapshot: (work) => writer.transaction().setIsolationLevel("repeatable read").execute(work),
    async close() {
      await Promise.all([read.destroy(), writer.destroy()]);
    },
  };
}
