// A backup is gzipped JSON Lines: a header, then for each table a line that names its columns
// followed by its rows as arrays, and last a line with the number of rows.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { sql } from "kysely";
import { messageOf, OperatorError } from "../errors.ts";
import { writeWhole } from "../whole-file.ts";
import { isDamage } from "./damage.ts";
import type { Database, Reader } from "./database.ts";
import { SCHEMA_VERSION } from "./migrate.ts";
import { PRIMARY_KEYS, type TableName, TABLES } from "./schema.ts";

export const BACKUP_FORMAT = "ninedots-backup";
export const BACKUP_VERSION = 1;

type Row = Record<string, unknown>;

/** A row of these may hold a megabyte. */
const WIDE: TableName[] = ["sudoku_games", "sudoku_log_parts", "pacman_runs"];

async function* pagesOf(db: Reader, table: TableName): AsyncGenerator<Row[]> {
  const key: string[] = PRIMARY_KEYS[table];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  let after = sql``;
  for (;;) {
    const { rows } = await sql<Row>`select * from ${sql.table(table)} ${after}
      order by ${columns} limit ${WIDE.includes(table) ? 100 : 2000}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

const line = (value: unknown) => `${JSON.stringify(value)}\n`;

/** The file to write is easily mistaken for the file to save. */
export async function refuseToReplaceDatabase(file: string): Promise<void> {
  const signature = "SQLite format 3";
  if (!(await stat(file).catch(() => undefined))?.isFile()) return;
  const start = await text(createReadStream(file, { end: signature.length - 1 })).catch(() => "");
  if (start === signature) {
    throw new OperatorError(`${file} is a database. Name the file to write the backup to.`);
  }
}

/** Sends one moment's state to a stream, and ends that. Returns its row count. */
export async function sendBackup(db: Database, stream: Writable): Promise<number> {
  let rows = 0;
  async function* lines(snapshot: Reader) {
    yield line({ format: BACKUP_FORMAT, version: BACKUP_VERSION, schema: SCHEMA_VERSION });
    for (const table of TABLES) {
      let columns: string[] | undefined;
      for await (const page of pagesOf(snapshot, table)) {
        if (!columns) yield line({ table, columns: (columns = Object.keys(page[0]!)) });
        rows += page.length;
        yield page.map((row) => line(Object.values(row))).join("");
      }
    }
    yield line({ rows });
  }
  await db.snapshot((snapshot) => pipeline(lines(snapshot), createGzip(), stream));
  return rows;
}

/** Writes a backup to a file, which appears whole or not at all. Returns its row count. */
export async function writeBackup(db: Database, file: string): Promise<number> {
  try {
    let rows = 0;
    await writeWhole(file, async (stream) => (rows = await sendBackup(db, stream)), 0o600);
    return rows;
  } catch (error) {
    const cause = isDamage(error)
      ? `the database is damaged (${messageOf(error)})`
      : messageOf(error);
    throw new OperatorError(`Cannot write the backup ${file}: ${cause}`);
  }
}
