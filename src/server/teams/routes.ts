import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { lowestTrust } from "../leaderboards/views.ts";
import { accountByName } from "../players/players.ts";
import type { Services } from "../services.ts";
import { follow, unfollow } from "./following.ts";
import { markNewsRead, newsFor } from "./news.ts";
import { readProfile } from "./profile.ts";

export function addTeamRoutes(route: Router, { db, now, settings }: Services): void {
  route("GET /api/profile", ({ player, query }) =>
    readProfile(db.read, player.id, lowestTrust(query, settings)),
  );

  route("PUT /api/team/following", async ({ player, body }) => {
    const captain = await accountByName(db.read, body.name);
    if (!captain) throw new ApiError("player-not-found", "No player has this name.");
    await db.writeFor(player.id, (tx) => follow(tx, player.id, captain.id, now()));
    return OK;
  });

  route("PUT /api/team/following/:id", async ({ player, params }) => {
    await db.writeFor(player.id, (tx) => follow(tx, player.id, params.id, now()));
    return OK;
  });

  route("DELETE /api/team/following/:id", async ({ player, params }) => {
    await db.writeFor(player.id, (tx) => unfollow(tx, player.id, params.id));
    return OK;
  });

  route("DELETE /api/team/followers/:id", async ({ player, params }) => {
    await db.writeFor(player.id, (tx) => unfollow(tx, params.id, player.id));
    return OK;
  });

  route("GET /api/team/news", async ({ player }) => ({ news: await newsFor(db.read, player.id) }));

  route("POST /api/team/news/read", async ({ player, body }) => {
    await db.writeFor(player.id, (tx) => markNewsRead(tx, player.id, body.upTo));
    return OK;
  });
}
