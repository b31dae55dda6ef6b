import type { Kysely, Transaction } from "kysely";
import type { Schema } from "./schema.ts";

export type Engine = "sqlite" | "postgres";

/** Either the database's readers or a transaction. */
export type Reader = Kysely<Schema>;
export type Tx = Transaction<Schema>;
export type Work<T> = (tx: Tx) => Promise<T>;

/** Locks for writes that belong to no one player. Player ids are positive. */
export const SCOPES = { attempts: -1, push: -2 } as const;

/**
 * Writes take their lock before they read, so they need no retries and cannot deadlock, on one
 * instance or many. Each resolves only once its commit is on the disk.
 */
export interface Database {
  engine: Engine;
  /** Sees only what is committed, and never waits for a write. */
  read: Reader;
  /** A transaction beside which no other writes. For whatever touches two players or a ranking. */
  write<T>(work: Work<T>): Promise<T>;
  /** A transaction on the rows of one player, or one of `SCOPES`. Others may run beside it. */
  writeFor<T>(scope: number, work: Work<T>): Promise<T>;
  /**
   * For migrations and restores: no other write runs beside it, and it may take long. On SQLite,
   * deletes do not cascade in it, and foreign keys are checked at its end.
   */
  changeSchema<T>(work: Work<T>): Promise<T>;
  /** Reads one moment's state for as long as it takes, without holding writes up. */
  snapshot<T>(work: (db: Reader) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
