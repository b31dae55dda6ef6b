import type { Belongings } from "../players/belongings.ts";
import { moveResults, resultsOf } from "./results.ts";
import { removeFromAllViews } from "./standings.ts";

export const leaderboardBelongings: Belongings = {
  results: {
    export: (db, id) => ({ rankedResults: resultsOf(db, id) }),
    merge: moveResults,
    keepsGuest: "while the cookie lasts",
  },
  standings: {
    export: "with another table",
    merge: "accounts only",
    beforeDeletion: removeFromAllViews,
  },
};
