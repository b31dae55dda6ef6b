// A follow changes only under the locks of both its players, so either lock keeps a team still.
import { LIMITS } from "../../contract/constants.ts";
import type { Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { publicName } from "../players/players.ts";
import { captainOf, followersOf } from "./members.ts";
import { refreshTeamScore } from "./standings.ts";

/** The follower's bonuses are kept on the row that goes, so they are gone for good. */
export async function unfollow(tx: Tx, followerId: number, captainId: number): Promise<void> {
  await lockPlayers(tx, followerId, captainId);
  if ((await captainOf(tx, followerId)) !== captainId) return;
  await tx.deleteFrom("follows").where("follower_id", "=", followerId).execute();
  await refreshTeamScore(tx, followerId);
  await refreshTeamScore(tx, captainId);
}

export async function follow(tx: Tx, followerId: number, captainId: number, now: number) {
  if (followerId === captainId) throw new ApiError("follow-self", "You cannot follow yourself.");
  await lockPlayers(tx, followerId, captainId);
  const current = await captainOf(tx, followerId);
  if (current === captainId) return;
  if ((await publicName(tx, captainId)) === undefined) {
    throw new ApiError("player-not-found", `There is no player with the id ${captainId}.`);
  }
  if ((await followersOf(tx, captainId)).length >= LIMITS.teamSize) {
    throw new ApiError("team-full", `A captain has at most ${LIMITS.teamSize} followers.`);
  }

  if (current !== null) await unfollow(tx, followerId, current);
  await tx
    .insertInto("follows")
    .values({ follower_id: followerId, captain_id: captainId, bonus: 0, since: now })
    .execute();
  await refreshTeamScore(tx, followerId);
  await refreshTeamScore(tx, captainId);
}

export async function leaveAllTeams(tx: Tx, playerId: number): Promise<void> {
  await lockPlayers(tx, playerId);
  const captainId = await captainOf(tx, playerId);
  if (captainId !== null) await unfollow(tx, playerId, captainId);
  for (const { id } of await followersOf(tx, playerId)) await unfollow(tx, id, playerId);
}
