import type { Reader, Tx } from "../db/database.ts";
import type { Belongings, Merge } from "../players/belongings.ts";
import { bestsOf } from "./trials.ts";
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
  const bests = tx.selectFrom("trial_bests").select(["id", "track", "key"]);
  const some = await bests.where("player_id", "=", guestId).limit(BESTS_PER_STEP).execute();
  for (const { id, track, key } of some) {
    const own = await bests
      .where((eb) => eb.and({ player_id: accountId, track }))
      .executeTakeFirst();
    const worse = own && (own.key < key ? id : own.id);
    if (worse) await tx.deleteFrom("trial_bests").where("id", "=", worse).execute();
    await tx
      .updateTable("trial_bests")
      .set({ player_id: accountId })
      .where("id", "=", id)
      .execute();
  }
  return some.length === BESTS_PER_STEP;
}

async function* bestsWithInputs(db: Reader, playerId: number) {
  const runs = db.selectFrom("trial_bests").select(["inputs", "ticks"]);
  for (const best of await bestsOf(db, playerId)) {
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
    export: (db, id) => ({ timeTrials: bestsWithInputs(db, id) }),
    merge: moveBests,
    keepsGuest: "while the cookie lasts",
  },
};
