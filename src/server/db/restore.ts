import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { sql } from "kysely";
import * as z from "zod/mini";
import { codeOf, messageOf, OperatorError } from "../errors.ts";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./backup.ts";
import type { Database, Tx } from "./database.ts";
import { migrate, SCHEMA_VERSION } from "./migrate.ts";
import { TABLES } from "./schema.ts";
import { storeSetting } from "./values.ts";

const header = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  schema: z.int().check(z.minimum(1)),
});
const tableStart = z.object({ table: z.string(), columns: z.array(z.string()) });
const trailer = z.object({ rows: z.int() });

type Batch = z.infer<typeof tableStart> & { rows: unknown[][] };
const BATCH_ROWS = 200;

async function* linesOf(file: string): AsyncGenerator<unknown> {
  // A failure of either stream surfaces in the loop, so the callback has nothing to do.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let rest = "";
  for await (const chunk of text) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) throw new Error("its last line is cut short");
}

async function* batchesOf(lines: AsyncIterable<unknown>): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let count = 0;
  let stated: number | undefined;
  for await (const line of lines) {
    if (Array.isArray(line) && line.length === batch?.columns.length) {
      count++;
      if (batch.rows.push(line) < BATCH_ROWS) continue;
      yield batch;
      batch = { ...batch, rows: [] };
      continue;
    }
    if (batch?.rows.length) yield batch;
    const start = tableStart.safeParse(line).data;
    batch = start && { ...start, rows: [] };
    stated = trailer.safeParse(line).data?.rows;
    if (!start && stated === undefined) throw new Error(`the line after row ${count} is malformed`);
  }
  if (stated !== count) throw new Error("some of its rows are missing");
}

async function readBackup(file: string) {
  const lines = linesOf(file);
  const first = header.safeParse((await lines.next()).value).data;
  if (!first) throw new Error("it is not a Ninedots backup");
  if (first.version > BACKUP_VERSION || first.schema > SCHEMA_VERSION) {
    throw new Error("it is from a newer Ninedots");
  }
  return { schema: first.schema, batches: batchesOf(lines) };
}

async function refusingDamage<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const unreadable = codeOf(error).startsWith("Z_") || error instanceof SyntaxError;
    const cause = unreadable ? "it is damaged, or not a Ninedots backup" : messageOf(error);
    throw new OperatorError(`Cannot restore ${file}: ${cause}. Nothing was changed.`);
  }
}

/** Reads a backup to its end, so that a damaged one is refused before a database is even made. */
export function checkBackup(file: string): Promise<void> {
  return refusingDamage(file, async () => {
    const { batches } = await readBackup(file);
    while (!(await batches.next()).done);
  });
}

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
    db.write(async (tx) => {
      const inUse = await tx.selectFrom("players").select("id").limit(1).executeTakeFirst();
      if (inUse && !overwrite) {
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
      await storeSetting(tx, "epoch", randomUUID());
      return rows;
    }),
  );
}
