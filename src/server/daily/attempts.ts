import { randomUUID } from "node:crypto";
import type { IssuedRun } from "../../contract/pacman.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { addResult, refreshStanding } from "../leaderboards/results.ts";
import { dailyBoard } from "../leaderboards/views.ts";
import { findDailyRun, issueRun, setupOf } from "../pacman/runs.ts";
import type { Services } from "../services.ts";
import { liftDeletion } from "../sudoku/games.ts";
import { challengeOf, findChallenge, pacmanSetupOf } from "./challenges.ts";
import { alreadyPlayed, elapsed, judgeFinish, notStarted, requireOpen } from "./judging.ts";

type Attempt = Schema["daily_attempts"];

export function findAttempt(db: Reader, playerId: number, day: string) {
  return db
    .selectFrom("daily_attempts")
    .selectAll()
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .executeTakeFirst();
}

async function requireAttempt(db: Reader, playerId: number, day: string): Promise<Attempt> {
  const attempt = await findAttempt(db, playerId, day);
  if (!attempt) throw notStarted(day);
  return attempt;
}

async function endAttempt(tx: Tx, { player_id, day }: Attempt, end: Pick<Attempt, "state" | "ms">) {
  await tx
    .updateTable("daily_attempts")
    .set(end)
    .where("player_id", "=", player_id)
    .where("day", "=", day)
    .execute();
}

export async function startSudoku(services: Services, playerId: number, asked?: string) {
  const { db, calendar, now } = services;
  const today = calendar.today();
  const day = asked ?? today;
  if (day !== today) await requireAttempt(db.read, playerId, day);
  const { puzzle, level } = await challengeOf(services, day);

  const attempt = await db.writeFor(playerId, async (tx) => {
    await tx
      .insertInto("daily_attempts")
      .values({ player_id: playerId, day, game_id: randomUUID(), state: "open", started_at: now() })
      .onConflict((on) => on.doNothing())
      .execute();
    const attempt = await requireAttempt(tx, playerId, day);
    requireOpen(calendar, attempt);
    await liftDeletion(tx, playerId, attempt.game_id);
    return attempt;
  });
  return { day, puzzle, level, elapsedMs: elapsed(attempt, now()), gameId: attempt.game_id };
}

export function finishSudoku(services: Services, playerId: number, day: string, grid: string) {
  // The clock stops now, not when this request has had its turn to write.
  const at = services.now();
  return services.db.writeFor(playerId, async (tx) => {
    const attempt = await requireAttempt(tx, playerId, day);
    const challenge = (await findChallenge(tx, day))!;
    const verdict = judgeFinish(services.calendar, attempt, challenge, grid, at);
    if (attempt.state === "finished") return verdict;

    const board = dailyBoard("sudoku-daily", day);
    await endAttempt(tx, attempt, { state: "finished", ms: verdict.ms });
    if (!verdict.reason) {
      await addResult(tx, { playerId, board, trust: "verified", score: verdict.ms, at });
      await refreshStanding(tx, playerId, board);
    }
    return verdict;
  });
}

export async function giveUpSudoku(tx: Tx, playerId: number, day: string): Promise<void> {
  const attempt = await requireAttempt(tx, playerId, day);
  if (attempt.state === "open") await endAttempt(tx, attempt, { state: "closed", ms: null });
}

export async function startDailyRun(
  services: Services,
  playerId: number,
  { rules = 0, device }: { rules?: number; device?: string },
): Promise<IssuedRun> {
  const { db, calendar, now } = services;
  const day = calendar.today();
  const setup = pacmanSetupOf(await challengeOf(services, day));
  if (!device || rules < setup.rules) {
    const message = `The daily needs a "device", and "rules" of ${setup.rules} or more. Update the app.`;
    throw new ApiError("update-required", message);
  }
  return db.writeFor(playerId, async (tx) => {
    const run = await findDailyRun(tx, playerId, day);
    if (!run) {
      return issueRun(
        tx,
        playerId,
        { setup, day, expiresAt: calendar.attemptsCloseAt(day) },
        now(),
        device,
      );
    }
    if (run.state !== "open") throw alreadyPlayed();
    if (run.device !== device) {
      throw new ApiError("daily-already-played", "Today's attempt was begun on another device.");
    }
    return { id: run.id, setup: setupOf(run), day, expiresAt: run.expires_at };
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
