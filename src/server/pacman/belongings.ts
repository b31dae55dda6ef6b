import type { Tx } from "../db/database.ts";
import { type Belongings, type Merge, moving } from "../players/belongings.ts";
import { addFeats, featsOf } from "./feats.ts";
import { finishedRunsOf } from "./runs.ts";

/** Few, as each holds its inputs. */
const RUNS_PER_STEP = 25;

async function copyFeats(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  await addFeats(tx, accountId, await featsOf(tx, guestId));
  return false;
}

export const pacmanBelongings: Belongings = {
  pacman_runs: {
    export: (db, id) => ({ pacmanRuns: finishedRunsOf(db, id) }),
    merge: moving("pacman_runs", RUNS_PER_STEP),
  },
  pacman_feats: {
    export: async (db, id) => ({ pacmanFeats: await featsOf(db, id) }),
    merge: copyFeats,
  },
};
