import type { Kysely, Transaction } from "kysely";
import type { Lock } from "./locks.ts";
import type { Schema } from "./schema.ts";

export type Engine = "sqlite" | "postgres";

/** Either the database's readers or a transaction. */
export type Reader = Kysely<Schema>;
export type Tx = Transaction<Schema>;
export type Work<T> = (tx: Tx) => Promise<T>;

/**
 * A write resolves only once its commit is on the disk. It locks what it changes (see `locks.ts`),
 * and its work may be run more than once. On SQLite all writes take turns.
 */
export interface Database {
  engine: Engine;
  /** Sees only what is committed, and never waits for a write. */
  read: Reader;
  /** A transaction that starts with one player's lock. It answers "sign in" if they are gone. */
  writeFor<T>(playerId: number, work: Work<T>): Promise<T>;
  /**
   * A transaction that starts with these locks, which may be none. It takes those of `ifFree` that
   * no other has, and `missedLocks` names the rest.
   */
  writeUnder<T>(locks: Lock[], work: Work<T>, ifFree?: Lock[]): Promise<T>;
  /** A transaction that stops all other writes on every instance. Never for a request. */
  write<T>(work: Work<T>): Promise<T>;
  /**
   * For migrations and restores: no other write runs beside it, and it may take long. On SQLite,
   * deletes do not cascade in it, and foreign keys are checked at its end.
   */
  changeSchema<T>(work: Work<T>): Promise<T>;
  /** Reads one moment's state for as long as it takes, without holding writes up. */
  snapshot<T>(work: (db: Reader) => Promise<T>): Promise<T>;
  /** Fails unless the connections for reading and for writing both answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
