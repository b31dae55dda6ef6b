import { sql } from "kysely";
import type { Tx } from "../db/database.ts";
import { requireQuota } from "../limits/game-writes.ts";
import type { Services } from "../services.ts";

export function requireRoomForRun(services: Services, tx: Tx, playerId: number): Promise<void> {
  return requireQuota(services, "runs", (from, to) =>
    tx
      .selectFrom("pacman_runs")
      .select(({ fn }) => [fn.countAll<number>().as("used"), fn.min("issued_at").as("oldest")])
      .where("player_id", "=", playerId)
      .where((eb) => eb.between("issued_at", from, to))
      .executeTakeFirstOrThrow(),
  );
}

export function requireRoomForReplay(services: Services, tx: Tx, playerId: number): Promise<void> {
  return requireQuota(services, "replayBytes", (from, to) =>
    tx
      .selectFrom("results")
      .innerJoin("pacman_runs as run", "run.id", "results.replay_id")
      .select(({ fn }) => [
        sql<number | null>`sum(octet_length(run.inputs))`.as("used"),
        fn.min("results.at").as("oldest"),
      ])
      .where("results.player_id", "=", playerId)
      .where((eb) => eb.between("results.at", from, to))
      .executeTakeFirstOrThrow(),
  );
}

export function requireRoomForReport(services: Services, tx: Tx, playerId: number): Promise<void> {
  return requireQuota(services, "reportedScores", (from, to) =>
    tx
      .selectFrom("results")
      .select(({ fn }) => [fn.countAll<number>().as("used"), fn.min("at").as("oldest")])
      .where((eb) => eb.and({ player_id: playerId, board: "pacman", trust: "reported" }))
      .where((eb) => eb.between("at", from, to))
      .executeTakeFirstOrThrow(),
  );
}
