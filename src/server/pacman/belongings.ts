import type { Tx } from "../db/database.ts";
import type { Belongings, Merge } from "../players/belongings.ts";
import { addFeats, featsOf } from "./feats.ts";
import { finishedRunsOf } from "./runs.ts";

/** Few, as each holds its inputs. */
const RUNS_PER_STEP = 25;

async function moveRuns(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  const runs = tx.selectFrom("pacman_runs").select("id").where("player_id", "=", guestId);
  const { numUpdatedRows } = await tx
    .updateTable("pacman_runs")
    .set({ player_id: accountId })
    .where("id", "in", runs.limit(RUNS_PER_STEP))
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows) === RUNS_PER_STEP;
}

async function copyFeats(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  await addFeats(tx, accountId, await featsOf(tx, guestId));
  return false;
}

export const pacmanBelongings: Belongings = {
  pacman_runs: { export: (db, id) => ({ pacmanRuns: finishedRunsOf(db, id) }), merge: moveRuns },
  pacman_feats: {
    export: async (db, id) => ({ pacmanFeats: await featsOf(db, id) }),
    merge: copyFeats,
  },
};
