// A group's own daily Sudoku. It keeps the rules of the arcade's: one attempt, on the server's clock.
import { randomUUID } from "node:crypto";
import type { DailyChoice } from "../../contract/leagues.ts";
import type { Reply } from "../../contract/routes.ts";
import { addDays } from "../calendar.ts";
import { elapsed, judgeFinish, notStarted, requireOpen } from "../daily/judging.ts";
import type { Reader, Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { playerLock } from "../db/locks.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { asLeader, groupLock, requireMember } from "../groups/groups.ts";
import { timeKey } from "../leaderboards/keys.ts";
import type { Services } from "../services.ts";
import { liftDeletion } from "../sudoku/games.ts";
import { randomPuzzle } from "../sudoku/puzzles.ts";
import { announce } from "../topics/announce.ts";
import { choicesOf, storeChoice } from "./choices.ts";
import { finishesOf } from "./finishes.ts";

type Attempt = Schema["group_attempts"];

export function findAttempt(db: Reader, group_id: number, day: string, player_id: number) {
  const attempts = db.selectFrom("group_attempts").selectAll();
  return attempts.where((eb) => eb.and({ group_id, day, player_id })).executeTakeFirst();
}

function findPuzzle(db: Reader, group_id: number, day: string) {
  const dailies = db.selectFrom("group_dailies").select(["puzzle", "solution"]);
  return dailies.where((eb) => eb.and({ group_id, day })).executeTakeFirst();
}

async function requireAttempt(db: Reader, groupId: number, day: string, playerId: number) {
  await requireMember(db, groupId, playerId);
  const attempt = await findAttempt(db, groupId, day, playerId);
  if (!attempt) throw notStarted(day);
  return attempt;
}

async function endAttempt(tx: Tx, { group_id, day, player_id }: Attempt, end: Partial<Attempt>) {
  const attempts = tx.updateTable("group_attempts").set(end);
  await attempts.where((eb) => eb.and({ group_id, day, player_id })).execute();
}

async function requireChoice(db: Reader, groupId: number, day: string) {
  const choice = (await choicesOf(db, groupId)).on(day);
  if (!choice) throw new ApiError("day-not-found", "This group plays the arcade's dailies.");
  return choice;
}

/** A day that someone has begun keeps its daily. */
export function chooseDaily(services: Services, groupId: number, by: number, daily: DailyChoice) {
  const { calendar } = services;
  const acting = asLeader(services, groupId, by);
  return acting(async ({ tx }) => {
    const today = calendar.today();
    const begun =
      (await findPuzzle(tx, groupId, today)) ??
      (await finishesOf(tx, calendar, { groupId, from: today, to: today }))[0];
    await storeChoice(tx, groupId, begun ? addDays(today, 1) : today, daily);
    announce(tx, `group-news:${groupId}`);
    return (await choicesOf(tx, groupId)).latest ?? { daily: null, from: today };
  });
}

export async function startOwnDaily(
  services: Services,
  groupId: number,
  playerId: number,
  asked?: string,
): Promise<Reply<"POST /api/groups/:id/daily/start">> {
  const { db, calendar, now } = services;
  const day = asked ?? calendar.today();
  await requireMember(db.read, groupId, playerId);
  if (day !== calendar.today()) await requireAttempt(db.read, groupId, day, playerId);
  const choice = await requireChoice(db.read, groupId, day);
  const offer =
    (await findPuzzle(db.read, groupId, day)) ?? (await randomPuzzle(services, choice, playerId));

  // Of members who start at once, the first to store their puzzle gives it to all.
  const started = await db.writeUnder([groupLock(groupId), playerLock(playerId)], async (tx) => {
    await requireMember(tx, groupId, playerId);
    const stillChosen = await requireChoice(tx, groupId, day);
    if (JSON.stringify(stillChosen) !== JSON.stringify(choice)) return undefined;
    const place = { group_id: groupId, day };
    await tx
      .insertInto("group_dailies")
      .values({ ...place, ...offer })
      .onConflict((on) => on.doNothing())
      .execute();
    const opening = { game_id: randomUUID(), state: "open", started_at: now() } as const;
    await tx
      .insertInto("group_attempts")
      .values({ ...place, player_id: playerId, ...opening })
      .onConflict((on) => on.doNothing())
      .execute();
    const attempt = await requireAttempt(tx, groupId, day, playerId);
    requireOpen(calendar, attempt);
    await liftDeletion(tx, playerId, attempt.game_id);
    const { puzzle } = (await findPuzzle(tx, groupId, day))!;
    return { day, puzzle, ...choice, elapsedMs: elapsed(attempt, now()), gameId: attempt.game_id };
  });
  // Otherwise the leader chose anew while the puzzle was made.
  return started ?? startOwnDaily(services, groupId, playerId, asked);
}

export function finishOwnDaily(
  { db, calendar, now }: Services,
  groupId: number,
  playerId: number,
  { day, grid }: { day: string; grid: string },
) {
  const at = now();
  return db.writeFor(playerId, async (tx) => {
    const attempt = await requireAttempt(tx, groupId, day, playerId);
    const daily = (await findPuzzle(tx, groupId, day))!;
    const verdict = judgeFinish(calendar, attempt, daily, grid, at);
    if (attempt.state === "finished") return verdict;
    const key = verdict.reason ? null : timeKey(verdict.ms, await nextId(tx, "results"));
    await endAttempt(tx, attempt, { state: "finished", ms: verdict.ms, key });
    announce(tx, `league:${groupId}`);
    return verdict;
  });
}

export async function giveUpOwnDaily(tx: Tx, groupId: number, day: string, playerId: number) {
  const attempt = await requireAttempt(tx, groupId, day, playerId);
  if (attempt.state === "open") await endAttempt(tx, attempt, { state: "closed" });
}
