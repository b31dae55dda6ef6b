// A player's results of every game, ranked or not, for their devices to list.
import { sql } from "kysely";
import type { OwnResult } from "../../contract/own-results.ts";
import { boardOfLevel } from "../../contract/boards.ts";
import type { Trust, UnrankedReason } from "../../contract/constants.ts";
import { isTooFast } from "../../contract/pace.ts";
import type { Reader } from "../db/database.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";

const PAGE = 500;

interface Row {
  id: string;
  at: number;
  day: string | null;
  puzzle: string | null;
  figure: number;
  sudoku_level: string | null;
  reason: UnrankedReason | null;
  pacman_level: number | null;
  trust: Trust | null;
}

function toResult(row: Row): OwnResult {
  const { id, at, day, puzzle, figure, reason } = row;
  const common = { id, at, ...(day && { day }) };
  if (!puzzle) {
    const board = day ? "pacman-daily" : "pacman";
    return { ...common, board, score: figure, level: row.pacman_level!, trust: row.trust! };
  }
  // Of Sudokus, the server times only a day's attempt.
  const isAttempt = row.trust === "verified";
  const board = isAttempt ? "sudoku-daily" : (boardOfLevel(row.sudoku_level, puzzle) ?? null);
  const why = isAttempt && isTooFast(puzzle, figure) ? "too-fast" : reason;
  return { ...common, board, puzzle, ms: figure, ...(why && { reason: why }) };
}

async function rowsFrom(db: Reader, playerId: number, offset: number) {
  const { rows } = await sql<Row>`
    select coalesce(game_id, id) as id, at, puzzle, ms as figure,
      (select min(day) from dailies where puzzle = result.puzzle) as day,
      level as sudoku_level, reason, cast(null as integer) as pacman_level,
      cast(null as text) as trust
    from sudoku_results as result
    where player_id = ${playerId} and reason is distinct from 'wrong-grid'
    union all
    select game_id, started_at + ms, puzzle, ms, day, null, null, null, 'verified'
    from daily_attempts join dailies using (day)
    where player_id = ${playerId} and state = 'finished'
    union all
    select run.id, at, null, results.score, day, null, null, results.level, results.trust
    from pacman_runs as run join results on results.id = run.result_id
    where run.player_id = ${playerId}
    order by at, id limit ${sql.lit(PAGE + 1)} offset ${offset}`.execute(db);
  return rows;
}

/**
 * A cursor is a count and the id of the last result counted. If another result stands there now,
 * because a guest's were merged in or one was removed, the list begins again.
 */
async function ownResults(db: Reader, playerId: number, cursor = "") {
  const [, count = "0", lastId] = /^(\d{1,9})\.(.+)$/.exec(cursor) ?? [];
  const before = Math.max(0, Number(count) - 1);
  const rows = await rowsFrom(db, playerId, before);
  if (lastId && rows[0]?.id !== lastId) return ownResults(db, playerId);
  return {
    results: rows.slice(lastId ? 1 : 0).map(toResult),
    cursor: rows.length > 0 ? `${before + rows.length}.${rows.at(-1)!.id}` : "",
    more: rows.length > PAGE,
  };
}

export function addOwnResultRoutes(route: Router, { db }: Services): void {
  route("GET /api/account/results", ({ player, query }) =>
    ownResults(db.read, player.id, query.cursor),
  );
}
