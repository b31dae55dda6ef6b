import { BOARD, type BoardName } from "../../contract/boards.ts";
import { LEADERBOARD_PAGE } from "../../contract/constants.ts";
import type { LeaderboardQuery } from "../../contract/leaderboards.ts";
import type { Reader } from "../db/database.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { type Circle, readCircle } from "./circles.ts";
import { type Page, pageOfFew, readPage, standingsOf } from "./pages.ts";
import { dailyBoard, lowestTrust, pacmanView } from "./views.ts";

/** Who belongs with whom, which later features know. */
export interface Teams {
  circleOf(db: Reader, groupId: number, viewerId?: number): Promise<Circle>;
  captainOf(db: Reader, playerId: number): Promise<number | null>;
  teammatesOf(db: Reader, playerId: number): Promise<{ id: number }[]>;
}

/** No view if none of the board's results can have the trust that is asked for. */
function chooseView({ settings, calendar }: Services, name: BoardName, query: LeaderboardQuery) {
  const { daily, trust } = BOARD[name];
  if (!trust) return { view: pacmanView(query.sort ?? "team", lowestTrust(query, settings)) };
  const day = daily ? (query.day ?? calendar.today()) : undefined;
  if (query.verified && trust !== "verified") return { day };
  return { view: day ? dailyBoard(name, day) : name, day };
}

function hideReplays({ entries, me }: Page): void {
  for (const entry of [...entries, me]) if (entry?.replayId) entry.replayId = null;
}

export function addLeaderboardRoutes(route: Router, services: Services, teams: Teams): void {
  const { db, calendar, settings } = services;
  services.topics.allow("board", (name) => Object.hasOwn(BOARD, name));

  async function teamOf(playerId: number | undefined): Promise<number[]> {
    if (playerId === undefined) return [];
    return [playerId, ...(await teams.teammatesOf(db.read, playerId)).map(({ id }) => id)];
  }

  async function pageOf(view: string | undefined, query: LeaderboardQuery, viewerId?: number) {
    const circle = query.group && (await teams.circleOf(db.read, query.group, viewerId));
    if (!view) return { entries: [], me: null, next: null, total: 0 };
    const request = { view, size: LEADERBOARD_PAGE, cursor: query.cursor, viewerId };
    if (circle) return readCircle(db.read, circle, request);
    return query.team
      ? pageOfFew(await standingsOf(db.read, view, await teamOf(viewerId)), request)
      : readPage(db.read, request);
  }

  route("GET /api/leaderboards/:board", async ({ player, params: { board }, query }) => {
    const { view, day } = chooseView(services, board, query);
    const page = await pageOf(view, query, player?.id);
    if (day && calendar.attemptsAreOpen(day)) hideReplays(page);
    const following = player && (await teams.captainOf(db.read, player.id));
    return { ...page, following, day, reportedScores: settings.reportedScores };
  });
}
