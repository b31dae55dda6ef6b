import * as z from "zod/mini";
import { accountRoutes } from "./account.ts";
import { assignmentRoutes } from "./assignments.ts";
import { backupRoutes } from "./backups.ts";
import { badgeRoutes } from "./badges.ts";
import { challengeRoutes } from "./challenges.ts";
import { publishedRoutes } from "./published.ts";
import { connectRoutes } from "./connect.ts";
import { courseRoutes } from "./course.ts";
import { dailyRoutes } from "./daily.ts";
import { groupRoutes } from "./groups.ts";
import { hostRoutes } from "./host.ts";
import { leaderboardRoutes } from "./leaderboards.ts";
import { leagueRoutes } from "./leagues.ts";
import { mazeRoutes } from "./mazes.ts";
import { ownResultRoutes } from "./own-results.ts";
import { pacmanRoutes } from "./pacman.ts";
import { playerRoutes } from "./players.ts";
import { pushRoutes } from "./push.ts";
import { reportRoutes } from "./reports.ts";
import { roomRoutes } from "./rooms.ts";
import { ok, type RouteTable } from "./route.ts";
import { signOnRoutes } from "./sign-on.ts";
import { sudokuRoutes } from "./sudoku.ts";
import { teamRoutes } from "./teams.ts";
import { topicRoutes } from "./topics.ts";
import { yearRoutes } from "./years.ts";

export const routes = {
  "GET /healthz": {
    summary: "200, or 503 while the database is unreachable.",
    access: "public",
    door: true,
    reply: ok,
  },
  "GET /api/openapi.json": {
    summary: "This description.",
    access: "public",
    door: true,
    reply: z.record(z.string(), z.unknown()),
  },
  ...topicRoutes,
  ...playerRoutes,
  ...leaderboardRoutes,
  ...teamRoutes,
  ...sudokuRoutes,
  ...courseRoutes,
  ...pacmanRoutes,
  ...dailyRoutes,
  ...pushRoutes,
  ...accountRoutes,
  ...signOnRoutes,
  ...ownResultRoutes,
  ...groupRoutes,
  ...mazeRoutes,
  ...assignmentRoutes,
  ...yearRoutes,
  ...reportRoutes,
  ...leagueRoutes,
  ...challengeRoutes,
  ...roomRoutes,
  ...badgeRoutes,
  ...backupRoutes,
  ...hostRoutes,
  ...connectRoutes,
  ...publishedRoutes,
} as const satisfies RouteTable;

export type Routes = typeof routes;
export type RouteKey = keyof Routes;

type Part = "params" | "query" | "body";

/** What a client sends as one part of a route, or undefined where the route has no such part. */
export type Sent<K extends RouteKey, P extends Part> =
  Routes[K] extends Record<P, infer Schema> ? z.input<Schema> : undefined;

/** The same part, once the server has parsed it. */
export type Parsed<K extends RouteKey, P extends Part> =
  Routes[K] extends Record<P, infer Schema> ? z.output<Schema> : undefined;

export type Reply<K extends RouteKey> = z.output<Routes[K]["reply"]>;
