import type { Reader, Tx } from "../db/database.ts";
import { type Belongings, type Merge, moveRows, moving } from "../players/belongings.ts";
import { bestsOf, markBest } from "./trials.ts";
import { mazesOf } from "./viewing.ts";

/** Few, as each holds its inputs or its tiles. */
const PER_STEP = 25;

/** Where both have cleared a track, the better time stands. */
async function moveBests(tx: Tx, merge: Merge): Promise<boolean> {
  const tracks = await moveRows(tx, merge, "trial_bests", PER_STEP, "track");
  for (const track of new Set(tracks)) await markBest(tx, merge.accountId, track);
  return tracks.length === PER_STEP;
}

async function* bestsWithInputs(db: Reader, playerId: number, beaten: number) {
  const runs = db.selectFrom("trial_bests").select(["inputs", "ticks"]);
  for (const best of await bestsOf(db, playerId, beaten)) {
    const run = await runs.where("id", "=", best.replayId).executeTakeFirst();
    if (run) yield { ...best, ticks: run.ticks, inputs: JSON.parse(run.inputs) as unknown };
  }
}

export const mazeBelongings: Belongings = {
  mazes: {
    export: async (db, id) => ({ mazes: await mazesOf(db, id) }),
    merge: moving("mazes", PER_STEP),
    keepsGuest: "for good",
  },
  trial_bests: {
    export: (db, id) => ({
      timeTrials: bestsWithInputs(db, id, 0),
      beatenTimes: bestsWithInputs(db, id, 1),
    }),
    merge: moveBests,
    keepsGuest: "while the cookie lasts",
  },
};
