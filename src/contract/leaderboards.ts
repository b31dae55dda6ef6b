import * as z from "zod/mini";
import { BOARDS } from "./boards.ts";
import { TRUSTS } from "./constants.ts";
import { day, flag, id, instant, MAX_ID, numeric, type RouteTable } from "./route.ts";

export const trust = z.enum(TRUSTS);

export const entry = z.object({
  /** From 1, with no ties: the earlier result is ahead. */
  rank: z.int(),
  userId: id,
  name: z.string(),
  trust,
  /** When the best result was recorded. */
  at: instant,
  /** Sudoku boards only. */
  ms: z.optional(z.int()),
  /** Pacman boards only. Both are 0 for a captain who is there by their followers' scores alone. */
  score: z.optional(z.int()),
  level: z.optional(z.int()),
  /** Pacman boards only. Null for a reported score, and while a daily's replays are hidden. */
  replayId: z.optional(z.nullable(z.string())),
  /** These three are on the `pacman` board only. */
  teamScore: z.optional(z.int()),
  followers: z.optional(z.int()),
  lastPlayedAt: z.optional(instant),
  /** Only on their class's board. A pupil is in no team, and has no `lastPlayedAt`. */
  pupil: z.optional(z.boolean()),
});
export type RankedEntry = z.infer<typeof entry>;

export const cursor = z.string().check(z.regex(/^[0-9a-f]{1,64}$/));

const leaderboardQuery = z.object({
  /** The previous page's `next`. */
  cursor: z.optional(cursor),
  /** Only me, my followers, my captain and their followers, ranked among ourselves. */
  team: z.optional(flag),
  /** Only the members of one of my groups, ranked among ourselves. Wins over `team`. */
  group: z.optional(numeric(1, MAX_ID)),
  /** Only verified results. Wins over `reported`. */
  verified: z.optional(flag),
  /** Also self-reported scores. */
  reported: z.optional(flag),
  /** On the `pacman` board: by team score, the default, or by own score. */
  sort: z.optional(z.enum(["team", "score"])),
  /** On the daily boards: today, unless given. */
  day: z.optional(day),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuery>;

export const leaderboard = z.object({
  entries: z.array(entry),
  /** The viewer's entry, on whichever page it is. */
  me: z.nullable(entry),
  /** The cursor of the next page. */
  next: z.nullable(z.string()),
  total: z.int(),
  /** The id of the viewer's captain. */
  following: z.nullable(id),
  /** On the daily boards. */
  day: z.optional(day),
  /** False where the operator has turned self-reported scores off. */
  reportedScores: z.boolean(),
});
export type Leaderboard = z.infer<typeof leaderboard>;

export const leaderboardRoutes = {
  "GET /api/leaderboards/:board": {
    summary: "A page of a leaderboard, with the viewer's own rank.",
    access: "public",
    params: z.object({ board: z.enum(BOARDS) }),
    query: leaderboardQuery,
    reply: leaderboard,
  },
} as const satisfies RouteTable;
