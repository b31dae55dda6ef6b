import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { recordOf } from "./record.ts";
import { badgesFor } from "./rules.ts";

export function addBadgeRoutes(route: Router, { db, calendar }: Services): void {
  route("GET /api/badges", async ({ player }) => ({
    badges: badgesFor(await recordOf(db.read, player.id, calendar.today())),
  }));
}
