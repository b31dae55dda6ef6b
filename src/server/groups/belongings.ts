import type { Belongings } from "../players/belongings.ts";
import { groupsOf } from "./groups.ts";
import { handOnGroups } from "./members.ts";

export const groupBelongings: Belongings = {
  group_members: {
    export: async (db, playerId) => ({
      groups: (await groupsOf(db, playerId).orderBy("id").execute()).map(
        ({ id, name, kind, role, joined_at }) => ({ id, name, kind, role, joinedAt: joined_at }),
      ),
    }),
    merge: "accounts only",
    beforeDeletion: handOnGroups,
  },
  former_members: {
    export: async (db, playerId) => ({
      formerClasses: await db
        .selectFrom("former_members")
        .innerJoin("groups", "groups.id", "group_id")
        .select(["id", "groups.name", "former_members.name as knownAs"])
        .select(["joined_at as joinedAt", "left_at as leftAt"])
        .where("player_id", "=", playerId)
        .orderBy("left_at")
        .orderBy("id")
        .execute(),
    }),
    merge: "accounts only",
  },
  pupil_cards: { export: "secret", merge: "accounts only" },
};
