// A player's one attempt at a daily Sudoku, on the server's clock. The arcade's daily and a group's
// own differ only in their scope.
import { randomUUID } from "node:crypto";
import { isTooFast } from "../../contract/pace.ts";
import type { Calendar } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import { type Lock, playerLock } from "../db/locks.ts";
import type { Schema, SudokuLevel } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { requireSolved, solves } from "../judge.ts";
import { rankResult } from "../leaderboards/results.ts";
import { dailyBoard } from "../leaderboards/views.ts";
import type { Services } from "../services.ts";
import { liftDeletion } from "../sudoku/games.ts";
import { dailyOf, findDaily } from "./dailies.ts";

type Attempt = Schema["daily_attempts"];
type Whose = Pick<Attempt, "player_id" | "day">;

export interface Scope {
  /** Left out for the arcade's own daily. */
  group?: {
    id: number;
    lock: Lock;
    requireMember(db: Reader, playerId: number): Promise<unknown>;
  };
  /** The day's puzzle, which is made if this is the first to ask. */
  deal(services: Services, whose: Whose): Promise<{ puzzle: string; level: SudokuLevel }>;
  findPuzzle(db: Reader, day: string): Promise<{ puzzle: string } | undefined>;
  /** Enters a finish that counts. */
  rank(tx: Tx, whose: Whose, ms: number, at: number): Promise<unknown>;
}

export const ARCADE: Scope = {
  async deal(services, { day }) {
    const { puzzle, level } = await dailyOf(services, day);
    return { puzzle, level };
  },
  findPuzzle: findDaily,
  rank(tx, { player_id: playerId, day }, score, at) {
    const board = dailyBoard("sudoku-daily", day);
    return rankResult(tx, { playerId, board, trust: "verified", score, at });
  },
};

/** A group's attempts have the same columns as the arcade's, and their group's id. */
function rowOf({ group }: Scope, { player_id, day }: Whose) {
  const table = (group ? "group_attempts" : "daily_attempts") as "daily_attempts";
  return { table, key: { player_id, day, ...(group && { group_id: group.id }) } as Whose };
}

export function findAttempt(db: Reader, scope: Scope, whose: Whose) {
  const { table, key } = rowOf(scope, whose);
  const attempts = db.selectFrom(table).selectAll();
  return attempts.where((eb) => eb.and(key)).executeTakeFirst();
}

async function requireAttempt(db: Reader, scope: Scope, whose: Whose): Promise<Attempt> {
  await scope.group?.requireMember(db, whose.player_id);
  const attempt = await findAttempt(db, scope, whose);
  if (attempt) return attempt;
  throw new ApiError("daily-not-started", `You began no attempt on ${whose.day}.`);
}

async function endAttempt(tx: Tx, scope: Scope, whose: Whose, end: Partial<Attempt>) {
  const { table, key } = rowOf(scope, whose);
  const attempts = tx.updateTable(table).set(end);
  await attempts.where((eb) => eb.and(key)).execute();
}

export const alreadyPlayed = () =>
  new ApiError("daily-already-played", "You have had your attempt at this daily.");

function requireOpen(calendar: Calendar, { state, day }: Attempt): void {
  if (state !== "open") throw alreadyPlayed();
  if (!calendar.attemptsAreOpen(day)) {
    throw new ApiError("daily-closed", `The attempts of ${day} have closed.`);
  }
}

/** Instances' clocks may differ a little, which must not make a time negative. */
export const elapsed = (attempt: Attempt, now: number) => Math.max(0, now - attempt.started_at);

export async function startAttempt(
  services: Services,
  scope: Scope,
  player_id: number,
  asked?: string,
) {
  const { db, calendar, now } = services;
  const today = calendar.today();
  const whose = { player_id, day: asked ?? today };
  if (whose.day !== today) await requireAttempt(db.read, scope, whose);
  const dealt = await scope.deal(services, whose);

  const locks = [playerLock(player_id), ...(scope.group ? [scope.group.lock] : [])];
  return db.writeUnder(locks, async (tx) => {
    await scope.group?.requireMember(tx, player_id);
    const { table, key } = rowOf(scope, whose);
    await tx
      .insertInto(table)
      .values({ ...key, game_id: randomUUID(), state: "open", started_at: now() })
      .onConflict((on) => on.doNothing())
      .execute();
    const attempt = (await findAttempt(tx, scope, whose))!;
    requireOpen(calendar, attempt);
    await liftDeletion(tx, player_id, attempt.game_id);
    return {
      ...dealt,
      day: whose.day,
      elapsedMs: elapsed(attempt, now()),
      gameId: attempt.game_id,
    };
  });
}

/** A repeat gets the first verdict. */
export function finishAttempt(
  { db, calendar, now }: Services,
  scope: Scope,
  player_id: number,
  { day, grid }: { day: string; grid: string },
) {
  // The clock stops now, not when this request has had its turn to write.
  const at = now();
  return db.writeFor(player_id, async (tx) => {
    const attempt = await requireAttempt(tx, scope, { player_id, day });
    const { puzzle } = (await scope.findPuzzle(tx, day))!;
    if (attempt.ms === null || !solves(grid, puzzle)) requireOpen(calendar, attempt);
    requireSolved(grid, puzzle, "daily-wrong-grid");
    const ms = attempt.ms ?? elapsed(attempt, at);
    const reason = isTooFast(puzzle, ms) ? ("too-fast" as const) : undefined;
    if (attempt.state === "open") {
      await endAttempt(tx, scope, attempt, { state: "finished", ms });
      if (!reason) await scope.rank(tx, attempt, ms, at);
    }
    return { ms, reason };
  });
}

export function giveUpAttempt({ db }: Services, scope: Scope, whose: Whose) {
  return db.writeFor(whose.player_id, async (tx) => {
    const attempt = await requireAttempt(tx, scope, whose);
    if (attempt.state === "open") await endAttempt(tx, scope, whose, { state: "closed" });
  });
}

/** The players whose Sudoku attempt of a day is over, as a subquery. */
export function doneWithSudoku(db: Reader, day: string) {
  return db
    .selectFrom("daily_attempts")
    .select("daily_attempts.player_id")
    .where("day", "=", day)
    .where("state", "!=", "open");
}

export function attemptsOf(db: Reader, playerId: number) {
  return db
    .selectFrom("daily_attempts")
    .select(["day", "state", "started_at as startedAt", "ms"])
    .where("player_id", "=", playerId)
    .orderBy("day")
    .execute();
}
