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
  pupil_cards: { export: "secret", merge: "accounts only" },
};
