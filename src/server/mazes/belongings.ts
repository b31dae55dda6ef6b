import type { Reader, Tx } from "../db/database.ts";
import type { Belongings, Merge } from "../players/belongings.ts";
import { bestsOf, markBest } from "./trials.ts";
import { mazesOf } from "./viewing.ts";

/** Few, as each holds its inputs. */
const BESTS_PER_STEP = 25;

async function moveMazes(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  await tx
    .updateTable("mazes")
    .set({ player_id: accountId })
    .where("player_id", "=", guestId)
    .execute();
  return false;
}

/** Where both have cleared a track, the better time stands. */
async function moveBests(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  const some = tx.selectFrom("trial_bests").select("id").where("player_id", "=", guestId);
  const moved = await tx
    .updateTable("trial_bests")
    .set({ player_id: accountId })
    .where("id", "in", some.limit(BESTS_PER_STEP))
    .returning("track")
    .execute();
  for (const track of new Set(moved.map((one) => one.track))) await markBest(tx, accountId, track);
  return moved.length === BESTS_PER_STEP;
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
    merge: moveMazes,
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
