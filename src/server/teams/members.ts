import type { Reader } from "../db/database.ts";
import { prepared, preparedFirst } from "../db/prepared.ts";
import { NOT_SUSPENDED } from "../players/kinds.ts";

const followOf = preparedFirst((db, playerId: number) =>
  db.selectFrom("follows").select("captain_id").where("follower_id", "=", playerId),
);

export async function captainOf(db: Reader, playerId: number): Promise<number | null> {
  return (await followOf(db, playerId))?.captain_id ?? null;
}

export const followersOf = prepared((db, captainId: number) =>
  db
    .selectFrom("follows")
    .innerJoin("players", "players.id", "follows.follower_id")
    .select(["id", "name", "bonus", "since", "suspended_at"])
    .where("captain_id", "=", captainId)
    .orderBy("since")
    .orderBy("id"),
);

/** Everyone in the team that a player leads or the one that they are on, but not they themselves. */
export async function teammatesOf(db: Reader, playerId: number) {
  const captainId = await captainOf(db, playerId);
  const captains = captainId === null ? [playerId] : [playerId, captainId];
  const followers = await db
    .selectFrom("follows")
    .select("follower_id")
    .where("captain_id", "in", captains)
    .execute();
  return db
    .selectFrom("players")
    .select(["id", "name"])
    .where("id", "in", [...captains, ...followers.map(({ follower_id }) => follower_id)])
    .where("id", "!=", playerId)
    .where(NOT_SUSPENDED)
    .orderBy("id")
    .execute();
}
