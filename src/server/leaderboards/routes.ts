import { type BoardName, LEADERBOARD_PAGE } from "../../contract/constants.ts";
import type { Entry, Leaderboard, LeaderboardQuery } from "../../contract/leaderboards.ts";
import type { Reader } from "../db/database.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { entriesOf, type Page, Pages } from "./pages.ts";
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

function withoutReplays(page: Page): Page {
  const hide = (entry: Entry) => ({ ...entry, replayId: null });
  const entriesJson = JSON.stringify(entriesOf(page).map(hide));
  return { ...page, entriesJson, me: page.me && hide(page.me) };
}

export function addLeaderboardRoutes(route: Router, services: Services, teams: Teams): void {
  const { db, calendar, settings } = services;
  const pages = new Pages(db.read, LEADERBOARD_PAGE);

  async function teamOf(playerId: number | undefined): Promise<number[]> {
    if (playerId === undefined) return [];
    return [playerId, ...(await teams.teammatesOf(db.read, playerId)).map(({ id }) => id)];
  }

  route("GET /api/leaderboards/:board", async ({ player, params: { board }, query, reply }) => {
    const { view, day } = chooseView(services, board, query);
    const request = { view, cursor: query.cursor, viewerId: player?.id };
    const page = query.team
      ? await pages.readAmong(await teamOf(player?.id), request)
      : await pages.read(request);

    const hidden = board === "pacman-daily" && calendar.attemptsAreOpen(day!);
    const { entriesJson, me, next, total } = hidden ? withoutReplays(page) : page;
    const following = player && (await teams.captainOf(db.read, player.id));
    const { reportedScores } = settings;
    const rest: Omit<Leaderboard, "entries"> = { me, next, total, following, day, reportedScores };
    reply.type("application/json; charset=utf-8");
    return `{"entries":${entriesJson},${JSON.stringify(rest).slice(1)}`;
  });
}
