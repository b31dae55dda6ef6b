import { requireOffered } from "../arcade/settings.ts";
import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { readBoard } from "./boards.ts";
import { removeMaze, shareMaze } from "./sharing.ts";
import { bestsOf, finishTrial, removeTime } from "./trials.ts";
import { mazesOf, mazesOfPupils, openMaze, requireTrack } from "./viewing.ts";

export function addMazeRoutes(route: Router, services: Services): void {
  const { db } = services;

  // Whoever has a code learns only that there is something new.
  services.topics.allow("trial", () => true);

  route("POST /api/mazes", async ({ player, body }) => {
    await requireOffered(services, "pacman", player);
    return shareMaze(services, player.id, body);
  });

  route("GET /api/mazes", async ({ player, query }) => ({
    mazes: await mazesOf(db.read, player.id),
    ...(await mazesOfPupils(db.read, player.id, query.cursor)),
  }));

  route("GET /api/mazes/:code", ({ player, params }) => openMaze(db.read, params.code, player));

  route("DELETE /api/mazes/:code", async ({ player, params }) => {
    await removeMaze(services, params.code, player);
    return OK;
  });

  route("GET /api/trials", async ({ player }) => ({ bests: await bestsOf(db.read, player.id) }));

  route("POST /api/trials/:track", ({ player, params, body }) =>
    finishTrial(services, params.track, player, body),
  );

  route("GET /api/trials/:track", async ({ player, params, query }) => {
    const { maze } = await requireTrack(db.read, params.track, player);
    return readBoard(db.read, params.track, player, {
      ...query,
      group: maze?.classId ?? query.group,
    });
  });

  route("DELETE /api/host/times/:id", async ({ player, params }) => {
    await removeTime(services, params.id, player.id);
    return OK;
  });
}
