import { addDays } from "../../contract/days.ts";
import { requireOffered } from "../arcade/settings.ts";
import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { ARCADE, finishAttempt, giveUpAttempt, startAttempt } from "./attempts.ts";
import { dailyOf, levelOf, pacmanSetupOf } from "./dailies.ts";
import { firstDayOf } from "./first-day.ts";
import { readOwnHistory } from "./history.ts";
import { readOverview } from "./overview.ts";

export function addDailyRoutes(route: Router, services: Services): void {
  const { db, calendar } = services;

  route("GET /api/daily", ({ player }) => readOverview(services, player?.id));

  route("POST /api/daily/sudoku/start", async ({ player, body }) => {
    await requireOffered(services, "sudoku", player);
    return startAttempt(services, ARCADE, player.id, body.day);
  });

  route("POST /api/daily/sudoku/finish", ({ player, body }) =>
    finishAttempt(services, ARCADE, player.id, body),
  );

  route("POST /api/daily/sudoku/give-up", async ({ player, body }) => {
    await giveUpAttempt(services, ARCADE, { player_id: player.id, day: body.day });
    return OK;
  });

  route("GET /api/daily/calendar", async ({ player, query }) => {
    const today = calendar.today();
    const firstDay = await firstDayOf(services);
    const month = query.month ?? today.slice(0, 7);
    const [first, last] = [`${month}-01`, `${month}-31`];
    const history = await readOwnHistory(db.read, player?.id ?? 0, first, last);
    const days = Array.from({ length: 31 }, (_, index) => addDays(first, index))
      .filter((day) => day.startsWith(month) && day >= firstDay && day <= today)
      .map((day) => ({ day, level: levelOf(day), ...history.on(day) }));
    return { today, firstDay, days };
  });

  route("GET /api/daily/archive/:day", async ({ params: { day } }) => {
    const firstDay = await firstDayOf(services);
    if (day < firstDay || day >= calendar.today()) {
      throw new ApiError("day-not-found", `The archive runs from ${firstDay} to yesterday.`);
    }
    const daily = await dailyOf(services, day);
    const { puzzle, level } = daily;
    return { day, sudoku: { puzzle, level }, pacman: { setup: pacmanSetupOf(daily) } };
  });
}
