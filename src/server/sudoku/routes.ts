import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { describePlayer } from "../players/players.ts";
import type { Services } from "../services.ts";
import { useAid } from "./aids.ts";
import { changesSince, findGame, placeOf } from "./games.ts";
import { handOver } from "./handover.ts";
import { mergeCopy } from "./merging.ts";
import { type Places, removeGame } from "./places.ts";
import { type DailyDayOf, keyOf, withDots } from "./puzzles.ts";
import { requireRoomForAid, saveWithinQuota } from "./quota.ts";
import { submitResult } from "./results.ts";

export function addSudokuRoutes(
  route: Router,
  services: Services,
  dailyDayOf: DailyDayOf,
  places: Places,
): void {
  const { db, epoch, now } = services;
  services.topics.allow("games", (name, viewerId) => Number(name) === viewerId);

  route("POST /api/sudoku/results", ({ player, body }) =>
    submitResult(services, dailyDayOf, player.id, body),
  );

  route("POST /api/sudoku/aids", async ({ player, body }) => {
    await db.writeFor(player.id, async (tx) => {
      await requireRoomForAid(tx, player.id);
      await useAid(tx, player.id, keyOf(body.puzzle), body.aid);
    });
    return OK;
  });

  route("GET /api/sudoku/logs", async ({ player, query }) => {
    const page = await changesSince(db.read, player.id, query.since ?? 0);
    const changes = page.changes.map((stored) => ({ ...placeOf(stored), game: stored.game }));
    return { ...page, changes, epoch };
  });

  route("PATCH /api/sudoku/logs/:id", async ({ player, params: { id }, body }) => {
    if (body.game.id.toLowerCase() !== id) {
      throw new ApiError("invalid-request", "The game's id is not the one in the address.");
    }
    const copy = { ...body.game, id, puzzle: withDots(body.game.puzzle) };
    return saveWithinQuota(services, player.id, id, (tx) =>
      mergeCopy(tx, places, {
        playerId: player.id,
        at: now(),
        copy,
        baseRevision: body.baseRevision,
      }),
    );
  });

  route("DELETE /api/sudoku/games/:id", async ({ player, params: { id } }) => {
    await db.writeFor(player.id, async (tx) => {
      const stored = await findGame(tx, player.id, { id });
      if (stored) await removeGame(tx, places, stored, now());
    });
    return OK;
  });

  route("POST /api/sudoku/handover", async (call) => ({
    copied: await handOver(services, call, call.player.id, call.body.code),
    player: await describePlayer(db.read, call.player.id),
  }));
}
