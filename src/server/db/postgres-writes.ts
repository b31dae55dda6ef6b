// Locks on PostgreSQL. A write never waits long while it holds what others may need: it only tries
// its locks, and if one is taken it rolls back and queues for that one alone. So one stuck board
// holds up neither its players' other writes nor the pool, and locks cannot deadlock.
//
// Each lock is taken twice: as a turn in this process, then as an advisory lock in the database.
// So an instance has at most one connection that holds or awaits it, and if the instance freezes,
// the others wait out one timeout and not one for each request that it had queued.
import { createHash } from "node:crypto";
import { sql } from "kysely";
import { ApiError, codeOf } from "../errors.ts";
import type { Reader, Tx, Work } from "./database.ts";
import { type Lock, lockers } from "./locks.ts";
import { Turns } from "./turns.ts";

/** PostgreSQL ends a transaction whose instance says nothing for this long, and frees its locks. */
const FROZEN_AFTER_MS = 5000;
const DATABASE_WAIT_MS = FROZEN_AFTER_MS + 3000;
const QUEUE_WAIT_MS = 20_000;
/** A lock's holder is mostly about to commit, and a moment's wait is cheaper than a second run. */
const MOMENT_MS = 50;

const DEADLOCK = "40P01";
const MOST_DEADLOCKS = 3;

/** Every write shares this lock, so that one that takes it whole runs alone. "dots" in ASCII. */
const EVERYTHING = `${0x646f7473}, 0`;

const keyOf = (lock: Lock) => createHash("sha256").update(lock).digest().readUIntBE(0, 6);

/** Whatever the server's defaults: each statement sees the latest commits, and ours is flushed. */
const begin = (idleMs: number, lockMs: number) => `
  begin isolation level read committed;
  select set_config('idle_in_transaction_session_timeout', '${idleMs}', true),
    set_config('lock_timeout', '${lockMs}', true),
    case when current_setting('synchronous_commit') = 'off'
      then set_config('synchronous_commit', 'on', true) end;`;

/** A transaction beside which no other writes. A long one waits for its turn without a limit. */
export function writeAlone<T>(pool: Reader, work: Work<T>, { long = false } = {}): Promise<T> {
  const opening = long ? begin(6 * FROZEN_AFTER_MS, 0) : begin(FROZEN_AFTER_MS, DATABASE_WAIT_MS);
  return pool.transaction().execute(async (tx) => {
    await sql.raw(`${opening} select pg_advisory_xact_lock(${EVERYTHING})`).execute(tx);
    return work(tx);
  });
}

/** Takes the locks that are free, after any statements `before`, and returns the others. */
async function takenInDatabase(tx: Tx, locks: Lock[], before = ""): Promise<Lock[]> {
  const keys = locks.map(keyOf);
  const { rows } = await sql
    .raw<{ key: number }>(
      `${before} select key from unnest('{${keys.join()}}'::bigint[]) as key
        where not pg_try_advisory_xact_lock(key)`,
    )
    .execute(tx);
  return rows.map(({ key }) => locks[keys.indexOf(key)]!);
}

class Taken extends Error {
  readonly locks: Lock[];
  readonly byAnotherInstance: boolean;

  constructor(locks: Lock[], byAnotherInstance: boolean) {
    super("A lock is taken");
    this.locks = locks;
    this.byAnotherInstance = byAnotherInstance;
  }
}

/** The locks of one run of a write. */
class Holdings {
  readonly #turns: Turns;
  readonly #here = new Set<Lock>();
  readonly #inDatabase = new Set<Lock>();

  constructor(turns: Turns) {
    this.#turns = turns;
  }

  /** Returns the first lock whose turn did not come in time. */
  async takeTurns(locks: Lock[], patienceFor: (lock: Lock) => number): Promise<Lock | undefined> {
    for (const lock of locks) {
      if (this.#here.has(lock)) continue;
      if (!(await this.#turns.take(lock, patienceFor(lock)))) return lock;
      this.#here.add(lock);
    }
    return undefined;
  }

  /**
   * In one round trip: begins the transaction, waits for `awaited`, and tries the other locks whose
   * turn it has, and `ifFree`. Returns those of `ifFree` that were taken.
   */
  begin(tx: Tx, awaited: Lock[], ifFree: Lock[]): Promise<Lock[]> {
    const waits = awaited.map((lock) => `select pg_advisory_xact_lock(${keyOf(lock)});`);
    const opening = `${begin(FROZEN_AFTER_MS, DATABASE_WAIT_MS)}
      select pg_advisory_xact_lock_shared(${EVERYTHING}); ${waits.join("")}`;
    return this.#tryInDatabase(tx, [...this.#here], opening, ifFree);
  }

  async add(tx: Tx, locks: Lock[]): Promise<void> {
    const missing = locks.filter((lock) => !this.#inDatabase.has(lock));
    if (missing.length === 0) return;
    const taken = await this.takeTurns(missing, (lock) =>
      this.#turns.hasQueue(lock) ? 0 : MOMENT_MS,
    );
    if (taken) throw new Taken([taken], false);
    await this.#tryInDatabase(tx, missing);
  }

  async #tryInDatabase(tx: Tx, locks: Lock[], before = "", ifFree: Lock[] = []) {
    const taken = await takenInDatabase(tx, [...locks, ...ifFree], before);
    const needed = taken.filter((lock) => locks.includes(lock));
    if (needed.length > 0) throw new Taken(needed, true);
    for (const lock of locks) this.#inDatabase.add(lock);
    return taken;
  }

  release(): void {
    for (const lock of this.#here) this.#turns.passOn(lock);
  }
}

/** Writes that wait for another instance use the `patient` pool, so that they cannot fill `prompt`. */
export function lockingWriter(prompt: Reader, patient: Reader) {
  const turns = new Turns();

  async function run<T>(
    locks: Lock[],
    work: Work<T>,
    ifFree: Lock[],
    conflicts: Taken[],
  ): Promise<T> {
    // All who wait do so in one order, so no two can wait for each other.
    const contested = conflicts.flatMap((conflict) => conflict.locks).sort();
    const waits = conflicts.some((conflict) => conflict.byAnotherInstance);
    const holdings = new Holdings(turns);
    try {
      if (await holdings.takeTurns(contested, () => QUEUE_WAIT_MS)) {
        throw new ApiError("database-unavailable", "The database is busy. Try again.", 2000);
      }
      const taken = !waits && (await holdings.takeTurns(locks, () => 0));
      if (taken) throw new Taken([taken], false);
      return await (waits ? patient : prompt).transaction().execute(async (tx) => {
        const missed = await holdings.begin(tx, waits ? contested : [], ifFree);
        await holdings.add(tx, locks);
        lockers.set(tx, { hold: (more) => holdings.add(tx, more), missed });
        return work(tx);
      });
    } finally {
      holdings.release();
    }
  }

  return async function writeUnder<T>(
    locks: Lock[],
    work: Work<T>,
    ifFree: Lock[] = [],
  ): Promise<T> {
    const conflicts: Taken[] = [];
    for (let deadlocks = 0; ;) {
      try {
        return await run(locks, work, ifFree, conflicts);
      } catch (error) {
        if (error instanceof Taken) conflicts.push(error);
        // Rows have locks too, which a cascade or a sweep takes in an order of its own.
        else if (codeOf(error) !== DEADLOCK || ++deadlocks > MOST_DEADLOCKS) throw error;
      }
    }
  };
}
