// The SQLite file as a file: making it, and telling whether it is sound.
import { randomUUID } from "node:crypto";
import {
  existsSync,
  linkSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import BetterSqlite from "better-sqlite3";
import { isDamage } from "./damage.ts";

const LOG = ["-wal", "-shm"];

/** SQLite would take such a file for a new database, and discard its log. */
export const isCutToNothing = (file: string) =>
  (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= 1;

/** It appears with its header already written, so an empty file always means that data was lost. */
export function createIfMissing(file: string): void {
  // Asked first, as an instance that starts with us makes the file before its log.
  const hasLog = existsSync(`${file}-wal`);
  if (existsSync(file)) return;
  // SQLite would lay the log of a database that was moved away over the new one.
  if (hasLog) setAside(file, LOG);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}.new`;
  try {
    writeFileSync(draft, "", { mode: 0o600 });
    const connection = new BetterSqlite(draft);
    connection.pragma("journal_mode = WAL");
    connection.close();
    try {
      // Unlike a rename, a link never replaces the file of an instance that started with us.
      linkSync(draft, file);
    } catch {
      if (!existsSync(file)) renameSync(draft, file); // some file systems have no links
    }
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Reads the whole file. */
export function isDamaged(file: string): boolean {
  if (!existsSync(file)) return false;
  if (isCutToNothing(file)) return true;
  const connection = new BetterSqlite(file, { readonly: true });
  try {
    return connection.pragma("quick_check(1)", { simple: true }) !== "ok";
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  } finally {
    connection.close();
  }
}

/** Renames a database with its log, from which something may yet be saved. Returns the new name. */
export function setAside(file: string, suffixes = [...LOG, ""]): string {
  const aside = `${file}.damaged-${new Date().toISOString().replace(/\D/g, "")}`;
  for (const suffix of suffixes) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  return aside;
}
