import { signIn } from "../account/sign-in.ts";
import { signUp } from "../account/sign-up.ts";
import { requireOffered } from "../arcade/settings.ts";
import { wallClock } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import { refuseCrossSite } from "../http/guards.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import { placeOn, readPage } from "../leaderboards/pages.ts";
import { lowestTrust, pacmanView } from "../leaderboards/views.ts";
import { requireQuota } from "../limits/game-writes.ts";
import { redirect } from "../pages/shell.ts";
import type { InviteKind } from "../players/invites.ts";
import { describePlayer } from "../players/players.ts";
import type { Services } from "../services.ts";
import { signOut } from "../sessions/routes.ts";
import { follow, unfollow } from "../teams/following.ts";
import { addPacmanResult } from "../teams/standings.ts";

const RANK_PAGE = 1000;

export function addPublishedPacman(route: Router, services: Services, invites: InviteKind[]): void {
  const { db, now, calendar, settings } = services;
  const view = pacmanView("team", lowestTrust({ reported: true }, settings));
  const signedIn = async (id: number) => ({ ...OK, id, player: await describePlayer(db.read, id) });

  route("POST /user/register", async (call) => signedIn(await signUp(services, call, invites)));

  route("POST /user/login", async (call) => signedIn(await signIn(services, call)));

  route("GET /user/signout", async (call) => {
    refuseCrossSite(call.request, settings);
    await signOut(services, call, call.player);
    return redirect(call, "/rank");
  });

  route("GET /rank/get", async ({ player, query: { cursor } }) => {
    const page = await readPage(db.read, { view, size: RANK_PAGE, cursor });
    const rank = page.entries.map((entry) => ({
      id: entry.userId,
      name: entry.name,
      level: entry.level!,
      last_datetime: wallClock(entry.lastPlayedAt!, calendar.timeZone),
      score: entry.score!,
      team_score: entry.teamScore!,
      follower: entry.followers!,
    }));
    return { ...OK, is_login: player?.guest === false, rank, next: page.next };
  });

  for (const method of ["PUT", "POST"] as const) {
    route(`${method} /user/score`, async (call) => {
      const { player, body } = call;
      await requireOffered(services, "pacman", player);
      if (!settings.reportedScores) {
        throw new ApiError("reported-scores-off", "This server takes no self-reported scores.");
      }
      const { me } = await db.writeFor(player.id, (tx) =>
        onceFor(services, call)(tx, async () => {
          await requireQuota(services, tx, player.id, "reportedScores");
          await addPacmanResult(tx, { ...body, playerId: player.id, trust: "reported", at: now() });
          return placeOn(tx, view, player.id);
        }),
      );
      return { ...OK, ...body, teamScore: me!.teamScore! };
    });

    route(`${method} /user/follow`, async ({ player, body }) => {
      await db.writeFor(player.id, (tx) => follow(tx, player.id, body.target_id, now()));
      return OK;
    });

    route(`${method} /user/unfollow`, async ({ player, body }) => {
      await db.writeFor(player.id, (tx) => unfollow(tx, player.id, body.target_id));
      return OK;
    });
  }
}
