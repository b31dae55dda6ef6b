import type { Tx } from "../db/database.ts";
import type { Belongings, Merge } from "../players/belongings.ts";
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

export const pacmanBelongings: Belongings = {
  pacman_runs: { export: (db, id) => ({ pacmanRuns: finishedRunsOf(db, id) }), merge: moveRuns },
};
