import type { Belongings } from "../players/belongings.ts";
import { addLearning, learningOf } from "./progress.ts";

export const courseBelongings: Belongings = {
  lesson_progress: {
    export: async (db, id) => ({ lessons: await learningOf(db, id) }),
    async merge(tx, { guestId, accountId }) {
      await addLearning(tx, accountId, await learningOf(tx, guestId));
      await tx.deleteFrom("lesson_progress").where("player_id", "=", guestId).execute();
      return false;
    },
    keepsGuest: "while the cookie lasts",
  },
};
