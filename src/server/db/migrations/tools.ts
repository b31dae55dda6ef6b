import type { Engine, Tx } from "../database.ts";

/**
 * Statements separated by semicolons, or code for what SQL cannot do. Such code meets the tables
 * as they were at its version, so it uses plain `sql` and none of a feature's queries.
 */
export type Step = string | ((tx: Tx) => Promise<unknown>);

export type Migration = (engine: Engine) => Step | Step[];

/** The words in which the engines differ, and those that most tables need. */
export function wordsFor(engine: Engine) {
  return {
    /** Text that is ordered must compare byte by byte, whatever the database's locale. */
    ordered: engine === "postgres" ? 'text collate "C"' : "text",
    /** Ends a table of small rows whose key is not one integer. */
    clustered: engine === "postgres" ? "" : "without rowid",
    player: "integer not null references players (id) on delete cascade",
  };
}

/**
 * SQLite cannot alter a column or a constraint, so this copies the `kept` columns into a table of
 * the new shape. Rows that refer to the table stay. Its indexes go, and must be made again.
 * On PostgreSQL, use `alter table`.
 */
export function rebuildSqliteTable(table: string, definition: string, kept: string[]): string {
  return `
    create table rebuilt_${table} ${definition};
    insert into rebuilt_${table} (${kept.join()}) select ${kept.join()} from ${table};
    drop table ${table};
    alter table rebuilt_${table} rename to ${table};
  `;
}
