import type { Belongings } from "../players/belongings.ts";
import { attemptsOf } from "./attempts.ts";

export const dailyBelongings: Belongings = {
  daily_attempts: {
    export: async (db, id) => ({ dailySudoku: await attemptsOf(db, id) }),
    merge: "accounts only",
  },
};
