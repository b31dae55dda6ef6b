import * as z from "zod/mini";
import { attemptState, sudokuAttempt, sudokuVerdict } from "./daily.ts";
import { GROUP_KINDS, PICTURES } from "./group-rules.ts";
import { day, id, MAX_ID, numeric, ok, type RouteTable } from "./route.ts";
import { anyGrid, anyPuzzle, puzzleChoice, sudokuKind, sudokuLevel } from "./sudoku-game.ts";

const params = z.object({ id: numeric(1, MAX_ID) });

/** A group's own daily Sudoku, one that follows its members' progress, or null for the arcade's dailies. */
const choice = z.nullable(z.union([puzzleChoice, z.literal("suited")]));
export type DailyChoice = z.infer<typeof choice>;

/** The name is null for a player who has since been deleted. */
const person = z.object({ userId: id, name: z.nullable(z.string()) });

const entry = z.extend(person, {
  /** Equal points share one. */
  rank: z.int(),
  points: z.int(),
  /** From Monday to Sunday. Only the best five count. */
  days: z.array(z.object({ points: z.int(), counts: z.boolean() })),
});

const league = z.object({
  /** Its Monday, and those of the weeks beside it, where there are any. */
  week: day,
  earlier: z.nullable(day),
  later: z.nullable(day),
  today: day,
  /** Those who have points. Where members do not see each other's results, only the viewer. */
  entries: z.array(entry),
  /** The first of the week before. */
  champions: z.array(person),
});
export type League = z.infer<typeof league>;

const groupToday = z.object({
  id,
  name: z.string(),
  kind: z.enum(GROUP_KINDS),
  emblem: z.enum(PICTURES),
  size: z.int(),
  /** Those in its league: all but a class's leaders. */
  players: z.int(),
  day,
  /** Whether its members see the league. */
  rankings: z.boolean(),
  /** Whether the arcade's daily Pacman counts in it today. */
  withPacman: z.boolean(),
  /** Those who have finished a daily today, best first. Null where I may not see that. */
  played: z.nullable(z.array(z.object({ id, name: z.string() }))),
  /** The group's own daily, and my attempt at it. */
  own: z.nullable(
    z.object({
      kind: sudokuKind,
      level: sudokuLevel,
      pictures: z.boolean(),
      state: attemptState,
      ms: z.nullable(z.int()),
    }),
  ),
  /** Yesterday, while my attempt at its own daily of then is still open. */
  unfinishedDay: z.nullable(day),
});
export type GroupToday = z.infer<typeof groupToday>;

/** `from` is the first day for which it holds. */
const chosen = z.object({ daily: choice, from: day });

export const leagueRoutes = {
  "GET /api/groups/:id/league": {
    summary: "A week's table: this week's, or that of the week with a given day.",
    access: "account",
    params,
    query: z.object({ week: z.optional(day) }),
    reply: league,
  },
  "GET /api/leagues/today": {
    summary: "Today in each of my groups.",
    access: "account",
    query: z.object({ group: z.optional(numeric(1, MAX_ID)) }),
    reply: z.object({ groups: z.array(groupToday), more: z.boolean() }),
  },
  "GET /api/groups/:id/daily": {
    summary: "Which daily the group has chosen.",
    access: "account",
    params,
    reply: chosen,
  },
  "PUT /api/groups/:id/daily": {
    summary: "For leaders: chooses the daily, from today or, once someone has begun, tomorrow.",
    access: "account",
    params,
    body: z.object({ daily: choice }),
    reply: chosen,
  },
  "POST /api/groups/:id/daily/start": {
    summary: "As /api/daily/sudoku/start, for the group's own daily.",
    access: "account",
    params,
    body: z.object({ day: z.optional(day) }),
    reply: z.extend(sudokuAttempt, { puzzle: anyPuzzle }),
  },
  "POST /api/groups/:id/daily/finish": {
    summary: "As /api/daily/sudoku/finish, for the group's own daily.",
    access: "account",
    params,
    body: z.object({ day, grid: anyGrid }),
    reply: sudokuVerdict,
  },
  "POST /api/groups/:id/daily/give-up": {
    summary: "Ends my attempt at the group's own daily with no result.",
    access: "account",
    params,
    body: z.object({ day }),
    reply: ok,
  },
} as const satisfies RouteTable;
