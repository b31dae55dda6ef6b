import type { Belongings } from "../players/belongings.ts";
import { preferencesOf } from "./preferences.ts";
import { subscriptionsOf } from "./subscriptions.ts";

export const pushBelongings: Belongings = {
  push_preferences: {
    export: async (db, id) => ({ push: await preferencesOf(db, id) }),
    merge: "accounts only",
  },
  push_subscriptions: {
    export: async (db, id) => ({ push: { browsers: await subscriptionsOf(db, id) } }),
    merge: "accounts only",
  },
};
