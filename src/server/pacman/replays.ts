import type { Recording, SharedReplay } from "../../contract/pacman.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { setupOf } from "./runs.ts";

/** A run whose result the operator has removed is not found either. */
export async function readReplay({ db, calendar }: Services, id: string): Promise<SharedReplay> {
  const run = await db.read
    .selectFrom("pacman_runs as run")
    .innerJoin("results", "results.id", "run.result_id")
    .innerJoin("players", "players.id", "run.player_id")
    .select(["setup", "inputs", "ticks", "day", "players.id as userId", "name", "at"])
    .select(["results.score", "results.level", "results.trust"])
    .where("run.id", "=", id)
    .executeTakeFirst();
  if (!run) throw new ApiError("replay-not-found", "There is no such replay.");
  if (run.day && calendar.attemptsAreOpen(run.day)) {
    throw new ApiError(
      "replay-hidden",
      "A daily run is shown once its day's attempts have closed.",
    );
  }
  const inputs = JSON.parse(run.inputs!) as Recording["inputs"];
  return { ...run, id, setup: setupOf(run), inputs, ticks: run.ticks!, day: run.day ?? undefined };
}
