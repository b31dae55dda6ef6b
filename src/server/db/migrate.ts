import { sql } from "kysely";
import { OperatorError } from "../errors.ts";
import type { Engine, Tx } from "./database.ts";
import { firstTables } from "./migrations/001-first-tables.ts";

/** Each gives statements separated by semicolons. A released migration never changes. */
const MIGRATIONS = [firstTables];

export const SCHEMA_VERSION = MIGRATIONS.length;

/**
 * Brings the schema up to a version. It runs in the caller's transaction, so instances that start
 * together take turns, and a migration that fails leaves nothing behind.
 */
export async function migrate(tx: Tx, engine: Engine, target = SCHEMA_VERSION): Promise<void> {
  await sql`create table if not exists schema_version (version integer not null)`.execute(tx);
  const stored = await tx.selectFrom("schema_version").select("version").executeTakeFirst();
  const version = stored?.version ?? 0;
  if (version > SCHEMA_VERSION) {
    throw new OperatorError(
      `The database is from a newer Ninedots (schema ${version}; this one knows ${SCHEMA_VERSION}). ` +
        "It was left untouched: upgrade Ninedots.",
    );
  }
  if (version >= target) return;
  for (const migration of MIGRATIONS.slice(version, target)) {
    for (const statement of migration(engine).split(";")) await sql.raw(statement).execute(tx);
  }
  await tx.deleteFrom("schema_version").execute();
  await tx.insertInto("schema_version").values({ version: target }).execute();
}
