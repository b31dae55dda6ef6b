import type { Trust } from "../../contract/constants.ts";
import type { RankedEntry } from "../../contract/leaderboards.ts";
import type { Profile } from "../../contract/teams.ts";
import type { Reader } from "../db/database.ts";
import { placeOn, standingsOf } from "../leaderboards/pages.ts";
import { pacmanView } from "../leaderboards/views.ts";
import { playerById } from "../players/players.ts";
import { captainOf, followersOf } from "./members.ts";
import { progressOf } from "./rewards.ts";

export async function readProfile(db: Reader, playerId: number, lowest: Trust): Promise<Profile> {
  const captainId = await captainOf(db, playerId);
  const followers = (await followersOf(db, playerId)).filter((one) => one.suspended_at === null);
  const ids = [playerId, captainId ?? playerId, ...followers.map(({ id }) => id)];
  const standings = await standingsOf(db, pacmanView("score", lowest), ids);
  const bests = new Map(
    standings.map((row) => [row.player_id, JSON.parse(row.entry) as RankedEntry]),
  );

  function withBest({ id, name }: { id: number; name: string }) {
    const { score = 0, level = 0, trust = null, replayId = null } = bests.get(id) ?? {};
    return { id, name, score, level, trust, replayId };
  }
  const member = async (id: number) => withBest((await playerById(db, id)) ?? { id, name: "" });

  const { me } = await placeOn(db, pacmanView("team", lowest), playerId);
  return {
    ...(await member(playerId)),
    ...(await progressOf(db, playerId)),
    teamScore: me?.teamScore ?? 0,
    rank: me?.rank ?? null,
    following: captainId === null ? null : await member(captainId),
    followers: followers.map(({ bonus, since, ...follower }) => ({
      bonus,
      since,
      ...withBest(follower),
    })),
  };
}
