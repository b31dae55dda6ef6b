// What one player may write about their games. Past a limit the answer is 429, on which every
// version of the app keeps what it has and sends it later.
import { sql } from "kysely";
import { DAY, SECOND } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { Call, Router } from "../http/router.ts";
import type { Services } from "../services.ts";

/** Enough at once for a new account's games, and then for a few devices in play. */
export const GAME_WRITES = { atOnce: 1000, perSecond: 10 };

interface Pace {
  atOnce: number;
  perSecond: number;
  of: string;
  /** The limit in words, if not as a pace. */
  limit?: string;
}

/**
 * Each instance counts in its own memory, as a count in the database would double every save.
 * A write puts its player in debt for a moment, and too long a debt refuses the next.
 */
export function paceCounter(
  { settings, uptime }: Pick<Services, "settings" | "uptime">,
  pace: Pace,
) {
  const { atOnce, perSecond, of, limit = `${atOnce} at once, then ${perSecond} a second` } = pace;
  const msEach = SECOND / perSecond;
  const msToRefill = atOnce * msEach;
  /** Longest unused first. */
  const paidOffAt = new Map<number | string, number>();
  return (who: number | string, count = 1): void => {
    if (!settings.rateLimit) return;
    const now = uptime();
    for (const [id, at] of paidOffAt) {
      if (at > now) break;
      paidOffAt.delete(id);
    }
    const debt = Math.max(0, (paidOffAt.get(who) ?? 0) - now) + Math.min(count, atOnce) * msEach;
    if (debt > msToRefill) {
      throw new ApiError(
        "rate-limited",
        `Too many ${of}: the limit is ${limit}.`,
        debt - msToRefill,
      );
    }
    paidOffAt.delete(who);
    paidOffAt.set(who, now + debt);
  };
}

export const gameWriteCounter = (services: Services) =>
  paceCounter(services, { ...GAME_WRITES, of: "game writes" });

/** A router on which each write by a player is counted. */
export function countingWrites(route: Router, count: (playerId: number) => void): Router {
  return (key, handler) =>
    route(key, (call) => {
      const { player } = call as Pick<Call<"GET /api/me">, "player">;
      if (player && !key.startsWith("GET ")) count(player.id);
      return handler(call);
    });
}

/** What a player may store in any 24 hours. No one can play as much, and it always frees up again. */
export const DAILY_QUOTAS = {
  runs: {
    most: 2000,
    of: "Pacman runs",
    rows: "select 1 as amount, issued_at as at, player_id from pacman_runs",
  },
  replayBytes: {
    most: 5_000_000,
    of: "bytes of Pacman inputs",
    rows: `select octet_length(inputs) as amount, at, results.player_id
      from results join pacman_runs as run on run.id = replay_id`,
  },
  sudokuResults: {
    most: 2000,
    of: "Sudoku results",
    rows: "select 1 as amount, at, player_id from sudoku_results",
  },
  reportedScores: {
    most: 2000,
    of: "reported scores",
    rows: "select 1 as amount, at, player_id from results where board = 'pacman' and trust = 'reported'",
  },
} as const;

/** Measures by the stored rows themselves, so it writes nothing, and holds across instances. */
export async function requireQuota(
  { settings, now }: Services,
  tx: Tx,
  playerId: number,
  quota: keyof typeof DAILY_QUOTAS,
): Promise<void> {
  if (!settings.rateLimit) return;
  const { most, of, rows } = DAILY_QUOTAS[quota];
  const at = now();
  const usage = await sql<{ used: number | null; oldest: number | null }>`
    select sum(amount) as used, min(at) as oldest from (${sql.raw(rows)}) as stored
    where player_id = ${playerId} and at between ${at - DAY + 1} and ${at}`.execute(tx);
  const { used, oldest } = usage.rows[0]!;
  if ((used ?? 0) < most) return;
  const message = `Too many ${of}: the limit is ${most.toLocaleString("en")} a day.`;
  throw new ApiError("rate-limited", message, oldest! + DAY - at);
}
