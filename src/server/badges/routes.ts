import { badgesFor } from "../../contract/badge-rules.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { badgesTold, noteTold } from "./news.ts";
import { recordOf } from "./record.ts";

export function addBadgeRoutes(route: Router, { db, calendar }: Services): void {
  route("GET /api/badges", async ({ player }) => ({
    badges: badgesFor(await recordOf(db.read, player.id, calendar.today())),
  }));

  route("POST /api/badges/news", async ({ player }) => {
    const told = await badgesTold(db.read, player.id);
    const untold = badgesFor(await recordOf(db.read, player.id, calendar.today()))
      .filter(({ id, have, need }) => have === need && !told.includes(id))
      .map(({ id }) => id);
    if (untold.length === 0) return { badges: [] };
    return { badges: await db.writeFor(player.id, (tx) => noteTold(tx, player.id, untold)) };
  });
}
