import { type BoardName, LEADERBOARD_PAGE } from "../../contract/constants.ts";
import type { LeaderboardQuery } from "../../contract/leaderboards.ts";
import type { Reader } from "../db/database.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { readPage, readPageOf } from "./pages.ts";
import { dailyBoard, lowestTrust, pacmanView } from "./views.ts";

export interface Teams {
  captainOf(db: Reader, playerId: number): Promise<number | null>;
  teammatesOf(db: Reader, playerId: number): Promise<{ id: number }[]>;
}

function chooseView({ settings, calendar }: Services, board: BoardName, query: LeaderboardQuery) {
  if (board === "pacman") {
    return { view: pacmanView(query.sort ?? "team", lowestTrust(query, settings)) };
  }
  if (board === "sudoku-daily" || board === "pacman-daily") {
    const day = query.day ?? calendar.today();
    return { view: dailyBoard(board, day), day };
  }
  // No result on a level's board is verified, so no one is on that view.
  return { view: query.verified ? `${board}/verified` : board };
}

export function addLeaderboardRoutes(route: Router, services: Services, teams: Teams): void {
  const { db, calendar, settings } = services;

  async function teamOf(playerId: number | undefined): Promise<number[]> {
    if (playerId === undefined) return [];
    return [playerId, ...(await teams.teammatesOf(db.read, playerId)).map(({ id }) => id)];
  }

  route("GET /api/leaderboards/:board", async ({ player, params: { board }, query }) => {
    const { view, day } = chooseView(services, board, query);
    const request = { view, size: LEADERBOARD_PAGE, cursor: query.cursor, viewerId: player?.id };
    const page = query.team
      ? await readPageOf(db.read, request, await teamOf(player?.id))
      : await readPage(db.read, request);

    if (board === "pacman-daily" && calendar.attemptsAreOpen(day!)) {
      for (const entry of [...page.entries, page.me]) if (entry) entry.replayId = null;
    }
    const following = player && (await teams.captainOf(db.read, player.id));
    return { ...page, following, day, reportedScores: settings.reportedScores };
  });
}
