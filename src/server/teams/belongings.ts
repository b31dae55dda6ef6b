import type { Belongings } from "../players/belongings.ts";
import { leaveAllTeams } from "./following.ts";
import { allNewsFor } from "./news.ts";
import { readProfile } from "./profile.ts";

export const teamBelongings: Belongings = {
  follows: {
    export: async (db, id) => ({ team: await readProfile(db, id, "reported") }),
    merge: "accounts only",
    beforeDeletion: leaveAllTeams,
  },
  team_progress: { export: "with another table", merge: "ends with the guest" },
  team_news: {
    export: (db, id) => ({ team: { news: allNewsFor(db, id) } }),
    merge: "accounts only",
  },
};
