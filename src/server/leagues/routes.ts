import { GROUPS_AT_HOME } from "../../contract/group-rules.ts";
import { requireOffered } from "../arcade/settings.ts";
import { finishAttempt, giveUpAttempt, startAttempt } from "../daily/attempts.ts";
import { groupsOf, requireMember } from "../groups/groups.ts";
import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { chosenBy } from "./choices.ts";
import { chooseDaily, scopeOf } from "./own-daily.ts";
import { readLeague, readToday } from "./tables.ts";

export function addLeagueRoutes(route: Router, services: Services): void {
  const { db, calendar } = services;

  route("GET /api/groups/:id/league", ({ player, params, query }) =>
    readLeague(services, params.id, player.id, query.week),
  );

  route("GET /api/leagues/today", async ({ player, query }) => {
    const all = query.group
      ? [await requireMember(db.read, query.group, player.id)]
      : await groupsOf(db.read, player.id)
          .where("archived_at", "is", null)
          .orderBy("joined_at", "desc")
          .orderBy("id")
          .execute();
    const shown = all.slice(0, GROUPS_AT_HOME);
    return {
      groups: await Promise.all(shown.map((group) => readToday(services, group, player.id))),
      more: all.length > shown.length,
    };
  });

  route("GET /api/groups/:id/daily", async ({ player, params }) => {
    await requireMember(db.read, params.id, player.id);
    return chosenBy(db.read, params.id, calendar.today());
  });

  route("PUT /api/groups/:id/daily", ({ player, params, body }) =>
    chooseDaily(services, params.id, player.id, body.daily),
  );

  route("POST /api/groups/:id/daily/start", async ({ player, params, body }) => {
    await requireOffered(services, "sudoku", player);
    return startAttempt(services, scopeOf(params.id), player.id, body.day);
  });

  route("POST /api/groups/:id/daily/finish", ({ player, params, body }) =>
    finishAttempt(services, scopeOf(params.id), player.id, body),
  );

  route("POST /api/groups/:id/daily/give-up", async ({ player, params, body }) => {
    await giveUpAttempt(services, scopeOf(params.id), { player_id: player.id, day: body.day });
    return OK;
  });
}
