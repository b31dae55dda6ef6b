import { groupsOf } from "../groups/groups.ts";
import type { Belongings } from "../players/belongings.ts";
import { keepPastWeeks } from "./finishes.ts";

export const leagueBelongings: Belongings = {
  group_attempts: {
    export: async (db, id) => ({
      groupDailies: await db
        .selectFrom("group_attempts")
        .select(["group_id as groupId", "day", "state", "started_at as startedAt", "ms"])
        .where("player_id", "=", id)
        .orderBy("day")
        .orderBy("group_id")
        .execute(),
    }),
    merge: "accounts only",
  },
  // A deleted player's places stay, under an id that no longer leads to a name.
  league_past: {
    export: "with another table",
    merge: "accounts only",
    async beforeDeletion(tx, playerId, at) {
      for (const { id } of await groupsOf(tx, playerId).execute()) {
        await keepPastWeeks(tx, id, playerId, at);
      }
    },
  },
};
