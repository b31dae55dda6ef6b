import { sql } from "kysely";
import { CAPTAIN_BONUS, LIMITS } from "../../contract/constants.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import type { Schema } from "../db/schema.ts";
import { followersOf } from "./members.ts";
import { addNews } from "./news.ts";
import { refreshTeamScore } from "./standings.ts";

export async function progressOf(db: Reader, playerId: number) {
  const progress = await db
    .selectFrom("team_progress")
    .select(["highest_passed as highestPassed", "reserve"])
    .where("player_id", "=", playerId)
    .executeTakeFirst();
  return progress ?? { highestPassed: 0, reserve: 0 };
}

async function setProgress(tx: Tx, playerId: number, change: Partial<Schema["team_progress"]>) {
  await tx
    .insertInto("team_progress")
    .values({ player_id: playerId, highest_passed: 0, reserve: 0, ...change })
    .onConflict((on) => on.column("player_id").doUpdateSet(change))
    .execute();
}

/** The team's part of a new run's setup. The reserve leaves the player until the run is over. */
export async function lendTeamLives(tx: Tx, playerId: number) {
  const progress = await progressOf(tx, playerId);
  if (progress.reserve > 0) await setProgress(tx, playerId, { reserve: 0 });
  return { ...progress, hasFollowers: (await followersOf(tx, playerId)).length > 0 };
}

/** Returns how many of the lives there was room for. */
export async function addToReserve(tx: Tx, playerId: number, lives: number): Promise<number> {
  if (lives <= 0) return 0;
  await lockPlayers(tx, playerId);
  const { reserve } = await progressOf(tx, playerId);
  const kept = Math.min(lives, LIMITS.reserveLives - reserve);
  if (kept > 0) await setProgress(tx, playerId, { reserve: reserve + kept });
  return kept;
}

/**
 * Rewards a player's team for a verified run. What is new is judged by the stored record, not by
 * the run's setup, so runs that overlap cannot earn the same level twice.
 */
export async function rewardNewLevels(tx: Tx, playerId: number, level: number, at: number) {
  const newLevels = level - (await progressOf(tx, playerId)).highestPassed;
  if (newLevels <= 0) return;
  await setProgress(tx, playerId, { highest_passed: level });
  const news = { from_id: playerId, level, at };

  const followerIds = (await followersOf(tx, playerId)).map(({ id }) => id);
  await lockPlayers(tx, ...followerIds);
  for (const id of followerIds) {
    const amount = await addToReserve(tx, id, newLevels);
    if (amount > 0) await addNews(tx, { ...news, player_id: id, kind: "life", amount });
  }

  const amount = newLevels * CAPTAIN_BONUS;
  const follow = await tx
    .updateTable("follows")
    .set({ bonus: sql`bonus + ${amount}` })
    .where("follower_id", "=", playerId)
    .returning("captain_id")
    .executeTakeFirst();
  if (!follow) return;
  await addNews(tx, { ...news, player_id: follow.captain_id, kind: "bonus", amount });
  await refreshTeamScore(tx, follow.captain_id);
}
