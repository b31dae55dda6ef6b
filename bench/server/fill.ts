// Fills a database as play would have, but in bulk: a million requests would take too long.
import { CompiledQuery, sql, type Insertable } from "kysely";
import { TRUSTS } from "../../src/contract/constants.ts";
import type { Database, Engine, Tx } from "../../src/server/db/database.ts";
import { nextId } from "../../src/server/db/ids.ts";
import { openDatabase } from "../../src/server/db/open.ts";
import { type Schema, type TableName, TABLES } from "../../src/server/db/schema.ts";
import { keptSetting } from "../../src/server/db/values.ts";
import { MAX_BLOCK } from "../../src/server/leaderboards/blocks.ts";
import { type Result, resultRow, standingFor } from "../../src/server/leaderboards/results.ts";
import type { Standing } from "../../src/server/leaderboards/standings.ts";
import { COOKIE, signToken } from "../../src/server/sessions/sessions.ts";
import type { Storage } from "../../src/server/settings.ts";
import { pacmanStandings } from "../../src/server/teams/standings.ts";

export const RESULTS_EACH = 10;
const PLAYERS_PER_BATCH = 200;

export type Rows = { [Table in TableName]?: Insertable<Schema[Table]>[] };

export const cookieOf = (playerId: number) => `${COOKIE}=token${playerId}`;

/** Low scores are the common ones, and many are equal. */
export const randomScore = () => 10 * Math.ceil(-400 * Math.log(1 - Math.random()));

async function insertAll(tx: Tx, engine: Engine, table: string, rows: object[]): Promise<void> {
  const columns = Object.keys(rows[0]!);
  let count = 0;
  const mark = () => (engine === "sqlite" ? "?" : `$${++count}`);
  const values = rows.map(() => `(${columns.map(mark).join()})`).join();
  const text = `insert into ${table} (${columns.join()}) values ${values}`;
  await tx.executeQuery(CompiledQuery.raw(text, rows.flatMap(Object.values)));
}

/** Makes signed-in accounts numbered from 1, each with the rows that `rowsOf` gives it. */
export async function fill(storage: Storage, players: number, rowsOf: (id: number) => Rows) {
  const db = await openDatabase(storage);
  const secret = await db.write((tx) => keptSetting(tx, "cookie-secret", () => "benchmark"));
  const now = Date.now();
  const account = (id: number): Rows => ({
    players: [
      {
        id,
        name: `player${id}`,
        name_key: `player${id}`,
        email: `player${id}@example.org`,
        password_hash: null,
        handover_code: String(id).padStart(16, "0"),
        language: null,
        created_at: now,
        seen_at: now,
      },
    ],
    sessions: [{ token_hash: signToken(`token${id}`, secret), player_id: id, renewed_at: now }],
    ...rowsOf(id),
  });

  await db.changeSchema(async (tx) => {
    for (let first = 1; first <= players; first += PLAYERS_PER_BATCH) {
      const length = Math.min(PLAYERS_PER_BATCH, players - first + 1);
      const batch = Array.from({ length }, (_, index) => account(first + index));
      for (const table of TABLES) {
        const rows = batch.flatMap<object>((all) => all[table] ?? []);
        if (rows.length > 0) await insertAll(tx, db.engine, table, rows);
      }
    }
    await nextId(tx, "players", players);
    await nextId(tx, "results", players * RESULTS_EACH);
    // Blocks that grow and split are three quarters full on average.
    await sql`insert into standing_blocks (view, start, size)
      select view, case when block = 0 then '' else min(key) end, count(*)
      from (
        select view, key,
          (row_number() over (partition by view order by key) - 1) / ${sql.lit(MAX_BLOCK * 0.75)} as block
        from standings
      ) as numbered group by view, block`.execute(tx);
  });
  await settle(db);
}

/** Does what autovacuum and the checkpointer would have done as the tables grew, and closes. */
export async function settle(db: Database): Promise<void> {
  if (db.engine === "postgres") {
    await db.read.connection().execute(async (connection) => {
      for (const table of TABLES) await sql`vacuum analyze ${sql.table(table)}`.execute(connection);
    });
  }
  await db.close();
}

/** Five Pacman results of mixed trust and five Sudoku times. Player 1 scores 0, and so is last. */
export function resultsOf(id: number): Rows {
  const player = { id, name: `player${id}`, created_at: Date.now() };
  const results = Array.from({ length: RESULTS_EACH }, (_, index) => {
    const common = { playerId: id, at: player.created_at };
    const score = id === 1 ? 0 : randomScore();
    const trust = TRUSTS[index % 3]!;
    const replayId = trust === "reported" ? undefined : crypto.randomUUID();
    return resultRow(
      (id - 1) * RESULTS_EACH + index + 1,
      index < 5
        ? {
            ...common,
            board: "pacman",
            trust,
            score,
            level: 1 + Math.floor(score / 3000),
            replayId,
          }
        : { ...common, board: "sudoku-easy", trust: "checked", score: 60_000 + 37 * score },
    );
  });

  const best = (board: string, trust: string): Result =>
    results
      .filter((result) => result.board === board && result.trust === trust)
      .reduce((a, b) => (a.key < b.key ? a : b));
  const alone = { follows: false, followers: 0, bonus: 0, followerScores: new Map() };
  const bests = Object.fromEntries(
    TRUSTS.map((trust) => [trust, { ...best("pacman", trust), latest_at: player.created_at }]),
  );
  const standings = pacmanStandings({ player, bests, ...alone });
  standings.set("sudoku-easy", standingFor(best("sudoku-easy", "checked"), player.name));

  return {
    results,
    standings: [...(standings as Map<string, Standing>)].map(([view, { key, score, entry }]) => ({
      view,
      key,
      player_id: id,
      score,
      entry: JSON.stringify(entry),
    })),
  };
}
