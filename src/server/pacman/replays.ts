import type { Recording, SharedReplay } from "../../contract/pacman.ts";
import { ApiError } from "../errors.ts";
import { NOT_SUSPENDED } from "../players/kinds.ts";
import type { Services } from "../services.ts";
import { setupOf } from "./runs.ts";

/** Whether the viewer may watch this pupil's runs. */
type MayWatch = (pupilId: number, classId: number) => Promise<boolean>;

/** Nor is a run found whose result has been removed, or a pupil's that is not the viewer's to see. */
export async function readReplay(
  { db, calendar }: Services,
  id: string,
  mayWatch?: MayWatch,
): Promise<SharedReplay> {
  const found = await db.read
    .selectFrom("pacman_runs as run")
    .innerJoin("results", "results.id", "run.result_id")
    .innerJoin("players", "players.id", "run.player_id")
    .select(["setup", "inputs", "ticks", "day", "players.id as userId", "name", "at"])
    .select(["results.score", "results.level", "results.trust", "class_id"])
    .where("run.id", "=", id)
    .where(NOT_SUSPENDED)
    .executeTakeFirst();
  const notFound = new ApiError("replay-not-found", "There is no such replay.");
  if (!found) throw notFound;
  const { class_id, ...run } = found;
  if (class_id !== null && !(await mayWatch?.(run.userId, class_id))) throw notFound;
  if (run.day && calendar.attemptsAreOpen(run.day)) {
    throw new ApiError(
      "replay-hidden",
      "A daily run is shown once its day's attempts have closed.",
    );
  }
  const inputs = JSON.parse(run.inputs!) as Recording["inputs"];
  return { ...run, id, setup: setupOf(run), inputs, ticks: run.ticks!, day: run.day ?? undefined };
}
