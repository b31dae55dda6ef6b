import type { IssuedRun } from "../../contract/pacman.ts";
import { requireOffered } from "../arcade/settings.ts";
import type { Reader } from "../db/database.ts";
import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { finishOfflineRun, finishRun } from "./finish.ts";
import { readReplay } from "./replays.ts";
import { closeRun, issueClassicRun, requireRun } from "./runs.ts";

type StartDailyRun = (services: Services, playerId: number) => Promise<IssuedRun>;

export function addPacmanRoutes(
  route: Router,
  services: Services,
  startDaily: StartDailyRun,
  seesResultsIn: (db: Reader, groupId: number, viewerId: number) => Promise<boolean>,
): void {
  const { db } = services;

  route("POST /api/pacman/runs", async ({ player, body }) => {
    await requireOffered(services, "pacman", player);
    return body.mode === "daily"
      ? startDaily(services, player.id)
      : db.writeFor(player.id, (tx) => issueClassicRun(services, tx, player.id));
  });

  route("POST /api/pacman/runs/:id/finish", ({ player, params, body }) =>
    finishRun(services, player.id, params.id, body),
  );

  route("POST /api/pacman/runs/:id/abandon", async ({ player, params }) => {
    await db.writeFor(player.id, async (tx) => {
      const run = await requireRun(tx, player.id, params.id);
      if (run.state === "open") await closeRun(tx, run);
    });
    return OK;
  });

  route("POST /api/pacman/offline-runs", ({ player, body }) =>
    finishOfflineRun(services, player, body),
  );

  route("GET /api/pacman/replays/:id", ({ player, params }) =>
    readReplay(
      services,
      params.id,
      async (pupilId, classId) =>
        player !== null && (player.id === pupilId || seesResultsIn(db.read, classId, player.id)),
    ),
  );
}
