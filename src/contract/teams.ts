import * as z from "zod/mini";
import { trust } from "./leaderboards.ts";
import { flag, id, instant, MAX_ID, numeric, ok, type RouteTable, text } from "./route.ts";

/** A player with their best Pacman result; score and level are 0 without one. */
const member = z.object({
  id,
  name: z.string(),
  score: z.int(),
  level: z.int(),
  trust: z.nullable(trust),
  replayId: z.nullable(z.string()),
});

export const profile = z.extend(member, {
  teamScore: z.int(),
  /** By team score. */
  rank: z.nullable(z.int()),
  /** The highest level passed in a verified run. */
  highestPassed: z.int(),
  /** Lives waiting for my next run. */
  reserve: z.int(),
  /** My captain. */
  following: z.nullable(member),
  /** `bonus` is the points that their new levels have earned me. */
  followers: z.array(z.extend(member, { bonus: z.int(), since: instant })),
});
export type Profile = z.infer<typeof profile>;

const teamNews = z.object({
  id,
  /** `life`: my captain passed new levels. `bonus`: a follower did. */
  kind: z.enum(["life", "bonus"]),
  /** Lives or points. */
  amount: z.int(),
  from: z.object({ id, name: z.string() }),
  /** The highest level that they passed. */
  level: z.int(),
  at: instant,
  read: z.boolean(),
});
export type TeamNews = z.infer<typeof teamNews>;

const playerParam = z.object({ id: numeric(1, MAX_ID) });

export const teamRoutes = {
  "GET /api/profile": {
    summary: "My Pacman standing and my team.",
    access: "account",
    query: z.object({ verified: z.optional(flag), reported: z.optional(flag) }),
    reply: profile,
  },
  "PUT /api/team/following": {
    summary: "Follows the player of this name, who need not be on any ranking.",
    access: "account",
    pupils: false,
    body: z.object({ name: text(200) }),
    reply: ok,
  },
  "PUT /api/team/following/:id": {
    summary: "Follows a player, leaving any other captain. A repeat changes nothing.",
    access: "account",
    pupils: false,
    params: playerParam,
    reply: ok,
  },
  "DELETE /api/team/following/:id": {
    summary: "Stops following a player. A repeat changes nothing.",
    access: "account",
    pupils: false,
    params: playerParam,
    reply: ok,
  },
  "DELETE /api/team/followers/:id": {
    summary: "Removes one of my followers. A repeat changes nothing.",
    access: "account",
    pupils: false,
    params: playerParam,
    reply: ok,
  },
  "GET /api/team/news": {
    summary: "The last 50 things that my team earned me, newest first.",
    access: "account",
    reply: z.object({ news: z.array(teamNews) }),
  },
  "POST /api/team/news/read": {
    summary: "Marks my news as read, up to and including an id.",
    access: "account",
    body: z.object({ upTo: id }),
    reply: ok,
  },
} as const satisfies RouteTable;
