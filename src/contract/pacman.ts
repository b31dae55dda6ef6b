import { MAX_INPUTS } from "ninedots-pacman";
import * as z from "zod/mini";
import { trust } from "./leaderboards.ts";
import { between, day, id, instant, list, MAX_ID, ok, type RouteTable, uuid } from "./route.ts";

/** A maze, as `mazeFor` gives it. */
export const rows = z.array(z.string());

export const setup = z.object({
  seed: z.int(),
  rules: z.int(),
  startLevel: z.optional(z.int()),
  reserve: z.optional(z.int()),
  highestPassed: z.optional(z.int()),
  hasFollowers: z.optional(z.boolean()),
  /** These two are from rules version 2. */
  mazes: z.optional(z.array(rows)),
  trial: z.optional(z.boolean()),
  /** From rules version 3. */
  gentle: z.optional(z.boolean()),
});
export type RunSetup = z.infer<typeof setup>;

const tick = between(0, MAX_ID);
export const recording = z.object({
  inputs: list(
    MAX_INPUTS,
    z.tuple([tick, z.enum(["up", "down", "left", "right"])]),
    "run-too-long",
  ),
  ticks: tick,
});
export type Recording = z.infer<typeof recording>;

const runResult = z.object({ score: z.int(), level: z.int(), trust });
export type RunResult = z.infer<typeof runResult>;

const issuedRun = z.object({
  id: z.uuid(),
  setup,
  expiresAt: instant,
  /** For a daily run. */
  day: z.optional(day),
});
export type IssuedRun = z.infer<typeof issuedRun>;

const sharedReplay = z.extend(recording, {
  id: z.uuid(),
  setup,
  userId: id,
  name: z.string(),
  score: z.int(),
  level: z.int(),
  trust,
  at: instant,
  day: z.optional(day),
  /** For a time trial, and for one on a shared maze. */
  track: z.optional(z.string()),
  mazeName: z.optional(z.string()),
});
export type SharedReplay = z.infer<typeof sharedReplay>;

const runParam = z.object({ id: uuid });

export const pacmanRoutes = {
  "POST /api/pacman/runs": {
    summary: "Issues a run. The daily one is the same again while it is open, and 409 after it.",
    access: "account",
    body: z.object({
      mode: z.enum(["classic", "daily"]),
      /** For the daily: the newest version that the client can play. */
      rules: z.optional(between(1, MAX_ID)),
      /** For the daily: a lasting id. One that was begun under another is refused. */
      device: z.optional(uuid),
    }),
    reply: issuedRun,
  },
  "POST /api/pacman/runs/:id/finish": {
    summary: "Replays an issued run and records its score. A repeat gets the same reply.",
    access: "account",
    params: runParam,
    body: recording,
    reply: runResult,
  },
  "POST /api/pacman/runs/:id/abandon": {
    summary: "Closes an issued run with no score, and gives its reserve lives back.",
    access: "account",
    params: runParam,
    reply: ok,
  },
  "POST /api/pacman/offline-runs": {
    summary: "Replays a run that was played offline or as a guest. A repeat gets the same reply.",
    access: "player",
    /** The setup is `{ seed: offlineSeed(playerId, id), rules }`. `playerId` may be a former id. */
    body: z.extend(recording, { id: z.uuid(), playerId: id, rules: between(0, MAX_ID) }),
    reply: runResult,
  },
  "GET /api/pacman/replays/:id": {
    summary: "A finished run, to watch. Its id is the run's, or a time trial's `replayId`.",
    access: "public",
    params: runParam,
    reply: sharedReplay,
  },
} as const satisfies RouteTable;
