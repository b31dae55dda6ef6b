import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { describePlayer } from "../players/players.ts";
import type { Services } from "../services.ts";
import { changesSince, findGame, replaceGame, saveGame } from "./games.ts";
import type { DailyDayOf } from "./puzzles.ts";
import { submitResult } from "./results.ts";
import { handOver } from "./transfer.ts";

export function addSudokuRoutes(route: Router, services: Services, dailyDayOf: DailyDayOf): void {
  const { db } = services;

  route("POST /api/sudoku/results", ({ player, body }) =>
    submitResult(services, dailyDayOf, player.id, body),
  );

  route("GET /api/sudoku/games", async ({ player, query }) => ({
    ...(await changesSince(db.read, player.id, query.since ?? 0)),
    epoch: services.epoch,
  }));

  route("PUT /api/sudoku/games/:id", async ({ player, params: { id }, body }) => {
    if (body.game.id.toLowerCase() !== id) {
      throw new ApiError("invalid-request", "The game's id is not the one in the address.");
    }
    const game = { ...body.game, id };
    return db.writeFor(player.id, (tx) => saveGame(tx, player.id, game, body.baseRevision));
  });

  route("DELETE /api/sudoku/games/:id", async ({ player, params: { id } }) => {
    await db.writeFor(player.id, async (tx) => {
      const stored = await findGame(tx, player.id, { id });
      if (stored?.game) await replaceGame(tx, player.id, stored, null);
    });
    return OK;
  });

  route("POST /api/sudoku/handover", async (call) => ({
    copied: await handOver(services, call, call.player.id, call.body.code),
    player: await describePlayer(db.read, call.player.id),
  }));
}
