// A player's one attempt at the daily Pacman, which stays on the device that began it.
import type { IssuedRun } from "../../contract/pacman.ts";
import { ApiError } from "../errors.ts";
import { asIssued, findDailyRun, openRun } from "../pacman/runs.ts";
import type { Services } from "../services.ts";
import { alreadyPlayed } from "./attempts.ts";
import { dailyOf, pacmanSetupOf } from "./dailies.ts";

export async function startDailyRun(
  services: Services,
  player_id: number,
  { rules = 0, device }: { rules?: number; device?: string },
): Promise<IssuedRun> {
  const { db, calendar, now } = services;
  const day = calendar.today();
  const setup = pacmanSetupOf(await dailyOf(services, day));
  if (!device || rules < setup.rules) {
    const message = `The daily needs a "device", and "rules" of ${setup.rules} or more. Update the app.`;
    throw new ApiError("update-required", message);
  }
  return db.writeFor(player_id, async (tx) => {
    const start = {
      player_id,
      day,
      device,
      issued_at: now(),
      expires_at: calendar.attemptsCloseAt(day),
    };
    const run = (await findDailyRun(tx, player_id, day)) ?? (await openRun(tx, setup, start));
    if (run.state !== "open") throw alreadyPlayed();
    if (run.device === device) return asIssued(run);
    throw new ApiError("daily-already-played", "Today's attempt was begun on another device.");
  });
}
