import {
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
  type PostgresPoolClient,
} from "kysely";
import pg from "pg";
import { messageOf } from "../errors.ts";
import type { Reader } from "./database.ts";
import { statementNames } from "./prepared.ts";
import type { Schema } from "./schema.ts";

/** To psql, `require` asks for encryption alone. The driver also checks the certificate unless told. */
function asPsqlReadsIt(url: string): string {
  const given = new URLSearchParams(url.split("?")[1]);
  const mode = given.get("sslmode") ?? (given.has("ssl") ? "" : process.env.PGSSLMODE);
  const differs =
    mode === "require" || mode === "prefer" || (mode === "verify-ca" && given.has("sslrootcert"));
  if (!differs || given.has("uselibpqcompat")) return url;
  return `${url}${url.includes("?") ? "&" : "?"}sslmode=${mode}&uselibpqcompat=true`;
}

/** One connection, with what we know about it. */
class Link {
  readonly openedAt = performance.now();
  /** Whether it always leads to the same server process, and not through a pooler to any. */
  direct: boolean | undefined;
  silent = false;
}

/** When a query last went unanswered, in any of one database's pools. */
export interface Silence {
  lastAt: number;
}

/** A pooler makes up the process id that it greets with. */
export async function isDirect(
  client: pg.ClientBase,
  send: (config: pg.QueryConfig) => Promise<pg.QueryResult> = (config) => client.query(config),
): Promise<boolean> {
  const { rows } = await send({ text: "select pg_backend_pid() as id" });
  return "processID" in client && client.processID === (rows[0] as { id: number }).id;
}

const configOf = (url: string): pg.ClientConfig => ({
  connectionString: asPsqlReadsIt(url),
  application_name: "ninedots",
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

function tame(client: pg.Client): void {
  client.on("error", () => {});
  // Having said goodbye, the driver waits for the server to hang up, which a silent one never does.
  const { stream } = client.connection;
  stream.once("finish", () => stream.destroy());
}

/** A connection outside every pool, yet to be connected. */
export function openClient(url: string): pg.Client {
  const limits = { connectionTimeoutMillis: 3000, query_timeout: 3000 };
  const client = new pg.Client({ ...configOf(url), ...limits });
  return client.once("connect", () => tame(client));
}

function forKysely(pool: pg.Pool, silence: Silence): PostgresPool {
  const links = new WeakMap<pg.PoolClient, Link>();

  /** What silenced one connection, such as a failover or a router's reset, has hit its peers too. */
  async function trustedClient(): Promise<[pg.PoolClient, Link]> {
    for (;;) {
      const client = await pool.connect();
      const link = links.get(client) ?? new Link();
      links.set(client, link);
      if (link.openedAt > silence.lastAt) return [client, link];
      client.release(true);
    }
  }

  async function connect() {
    const [client, link] = await trustedClient();

    async function send(config: pg.QueryConfig): Promise<pg.QueryResult> {
      if (link.silent) throw new Error("Connection terminated, as it did not answer");
      try {
        // Several statements in one text give a list of results.
        return [await client.query(config)].flat().at(-1)!;
      } catch (error) {
        link.silent = messageOf(error) === "Query read timeout";
        if (link.silent) silence.lastAt = performance.now();
        throw error;
      }
    }

    async function query(text: string, values: unknown[]) {
      // A statement is planned once if it has a name, which only its own server process knows.
      const name = statementNames.get(text);
      const named = name && (link.direct ??= await isDirect(client, send));
      return send({ name: named ? name : undefined, text, values });
    }

    // The type also covers cursors, which we do not use.
    return { query, release: () => client.release(link.silent) } as unknown as PostgresPoolClient;
  }

  return { connect, end: () => pool.end() };
}

/** Leaves `begin` to the transaction's work, which sends it together with its settings and locks. */
class LateBeginDriver extends PostgresDriver {
  override async beginTransaction(): Promise<void> {}
}

/** With `beginsLate`, each transaction's first statement must begin it. */
export function openPool(
  url: string,
  silence: Silence,
  { beginsLate, ...limits }: pg.PoolConfig & { beginsLate?: boolean },
): Reader {
  // Our largest numbers are times, which fit a double.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ ...configOf(url), types, ...limits });
  // A lost connection fails its query and leaves the pool. Unheard, it would end the process too.
  pool.on("error", () => {});
  pool.on("connect", (client) => tame(client as unknown as pg.Client));

  const config = { pool: forKysely(pool, silence) };
  const dialect = new PostgresDialect(config);
  if (beginsLate) dialect.createDriver = () => new LateBeginDriver(config);
  return new Kysely<Schema>({ dialect });
}
