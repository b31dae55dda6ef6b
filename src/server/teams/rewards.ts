// The lives and bonuses that a team earns from its members' new levels.
import { sql } from "kysely";
import { CAPTAIN_BONUS, LIMITS } from "../../contract/constants.ts";
import type { RunSetup } from "../../contract/pacman.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import type { Schema } from "../db/schema.ts";
import { followersOf } from "./members.ts";
import { addNews } from "./news.ts";
import { refreshTeamScore } from "./standings.ts";

/** The reserve is below 0 while lives that were taken back are still lent to a run. */
async function storedProgress(db: Reader, playerId: number) {
  const progress = await db
    .selectFrom("team_progress")
    .select(["highest_passed as highestPassed", "reserve"])
    .where("player_id", "=", playerId)
    .executeTakeFirst();
  return progress ?? { highestPassed: 0, reserve: 0 };
}

export async function progressOf(db: Reader, playerId: number) {
  const { highestPassed, reserve } = await storedProgress(db, playerId);
  return { highestPassed, reserve: Math.max(0, reserve) };
}

async function setProgress(tx: Tx, playerId: number, change: Partial<Schema["team_progress"]>) {
  await tx
    .insertInto("team_progress")
    .values({ player_id: playerId, highest_passed: 0, reserve: 0, ...change })
    .onConflict((on) => on.column("player_id").doUpdateSet(change))
    .execute();
}

/**
 * The team's part of a new run's setup. The reserve leaves the player until the run is over, and
 * so do a captain's own lives for new levels: while an open run has them, no other gets them.
 */
export async function lendTeamLives(tx: Tx, playerId: number, open: RunSetup[]) {
  const progress = await progressOf(tx, playerId);
  if (progress.reserve > 0) await setProgress(tx, playerId, { reserve: 0 });
  const isLent = open.some(({ hasFollowers }) => hasFollowers);
  return { ...progress, hasFollowers: !isLent && (await followersOf(tx, playerId)).length > 0 };
}

/** Gives back what a run has not used of the lives that it was lent. */
export async function returnLives(tx: Tx, playerId: number, lives: number): Promise<void> {
  if (lives <= 0) return;
  const { reserve } = await storedProgress(tx, playerId);
  await setProgress(tx, playerId, { reserve: Math.min(reserve + lives, LIMITS.reserveLives) });
}

/** Returns how many of the lives there was room for. */
async function addToReserve(tx: Tx, playerId: number, lives: number): Promise<number> {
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

/** Takes back what a player's team earned for the levels after `level`. The news says who got what. */
export async function withdrawRewards(tx: Tx, playerId: number, level: number): Promise<void> {
  if (level >= (await progressOf(tx, playerId)).highestPassed) return;
  await setProgress(tx, playerId, { highest_passed: level });
  const all = tx.selectFrom("team_news").selectAll().where("from_id", "=", playerId);
  for (const news of await all.where("level", ">", level).execute()) {
    const { id, player_id: to, kind, at } = news;
    await lockPlayers(tx, to);
    const taken = Math.min(
      news.amount,
      (news.level - level) * (kind === "bonus" ? CAPTAIN_BONUS : 1),
    );
    const rest = { amount: news.amount - taken, level };
    await (
      rest.amount > 0
        ? tx.updateTable("team_news").set(rest).where("id", "=", id)
        : tx.deleteFrom("team_news").where("id", "=", id)
    ).execute();
    if (kind === "life") {
      await setProgress(tx, to, { reserve: (await storedProgress(tx, to)).reserve - taken });
      continue;
    }
    // The bonuses of an earlier follow have gone with it.
    const follow = tx.updateTable("follows").set({ bonus: sql`bonus - ${taken}` });
    await follow
      .where((eb) => eb.and({ follower_id: playerId, captain_id: to }))
      .where("since", "<=", at)
      .where("bonus", ">=", taken)
      .execute();
  }
}
