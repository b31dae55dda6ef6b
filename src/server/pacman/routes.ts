import type { IssuedRun, SharedReplay } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import { requireOffered } from "../arcade/settings.ts";
import type { Reader } from "../db/database.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { finishOfflineRun, finishRun } from "./finish.ts";
import { readReplay } from "./replays.ts";
import { closeRun, issueRun, requireRun } from "./runs.ts";

/** What later features know. */
interface Later {
  startDailyRun: (
    services: Services,
    playerId: number,
    client: Parsed<"POST /api/pacman/runs", "body">,
  ) => Promise<IssuedRun>;
  seesResultsIn: (db: Reader, groupId: number, viewerId: number) => Promise<boolean>;
  findTrialReplay: (
    db: Reader,
    id: string,
    viewer: Player | null,
  ) => Promise<SharedReplay | undefined>;
}

export function addPacmanRoutes(
  route: Router,
  services: Services,
  { startDailyRun, seesResultsIn, findTrialReplay }: Later,
): void {
  const { db } = services;

  route("POST /api/pacman/runs", async (call) => {
    const [{ player, body }, once] = [call, onceFor(services, call)];
    await requireOffered(services, "pacman", player);
    return body.mode === "daily"
      ? startDailyRun(services, player.id, body)
      : db.writeFor(player.id, (tx) => once(tx, () => issueRun(services, tx, player.id)));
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

  route(
    "GET /api/pacman/replays/:id",
    async ({ player, params }) =>
      (await findTrialReplay(db.read, params.id, player)) ??
      readReplay(
        services,
        params.id,
        async (pupilId, classId) =>
          player !== null && (player.id === pupilId || seesResultsIn(db.read, classId, player.id)),
      ),
  );
}
