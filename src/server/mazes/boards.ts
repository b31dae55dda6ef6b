import { trialMs } from "ninedots-pacman";
import { LEADERBOARD_PAGE } from "../../contract/constants.ts";
import type { TrialEntry } from "../../contract/mazes.ts";
import type { Parsed, Reply } from "../../contract/routes.ts";
import type { Reader } from "../db/database.ts";
import { circleOf } from "../groups/results.ts";
import { IS, NOT_SUSPENDED } from "../players/kinds.ts";
import type { Player } from "../players/players.ts";

/** Accounts are ranked, or a group's members. A guest's time waits for them to sign up. */
export async function readBoard(
  db: Reader,
  track: string,
  viewer: Player | null,
  { cursor = "", group = viewer?.classId }: Parsed<"GET /api/trials/:track", "query">,
): Promise<Reply<"GET /api/trials/:track">> {
  const circle = group ? await circleOf(db, group, viewer?.id) : undefined;
  const all = db
    .selectFrom("trial_bests")
    .innerJoin("players", "players.id", "player_id")
    .where((eb) => eb.and({ track, beaten: 0 }))
    .where(NOT_SUSPENDED);
  const members = circle?.members.map(({ id }) => id);
  const ranked = members ? all.where("player_id", "in", members) : all.where(IS.account);

  async function countUpTo(key: string): Promise<number> {
    const counting = ranked.select(({ fn }) => fn.countAll<number>().as("count"));
    return Number((await counting.where("key", "<=", key).executeTakeFirstOrThrow()).count);
  }
  const rows = ranked.select([
    "trial_bests.id as replayId",
    "player_id as userId",
    "name",
    "key",
    "ticks",
    "at",
  ]);
  type Row = Awaited<ReturnType<typeof rows.execute>>[number];
  const entryOf = ({ replayId, userId, name, ticks, at }: Row, rank: number): TrialEntry => ({
    rank,
    userId,
    name,
    ms: trialMs(ticks),
    replayId,
    at,
  });

  const own = viewer && (await rows.where("player_id", "=", viewer.id).executeTakeFirst());
  const me = own ? entryOf(own, await countUpTo(own.key)) : null;
  // Keys are hexadecimal.
  const total = await countUpTo("g");
  if (circle?.ownOnly) return { entries: me ? [me] : [], me, next: null, total };

  const ahead = await countUpTo(cursor);
  const page = await rows
    .where("key", ">", cursor)
    .orderBy("key")
    .limit(LEADERBOARD_PAGE)
    .execute();
  const entries = page.map((row, index) => entryOf(row, ahead + index + 1));
  const next = ahead + page.length < total ? (page.at(-1)?.key ?? null) : null;
  return { entries, me, next, total };
}
