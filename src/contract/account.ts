import * as z from "zod/mini";
import { language, me } from "./players.ts";
import { instant, ok, type RouteTable, typedName, typedPassword } from "./route.ts";

/** Rises whenever a field comes, goes or changes its meaning. */
export const EXPORT_VERSION = 6;

const rows = z.array(z.record(z.string(), z.unknown()));

export const playerExport = z.object({
  format: z.literal("ninedots-export"),
  version: z.literal(EXPORT_VERSION),
  exportedAt: instant,
  player: me,
  /** Who I am at the provider that I sign in with. */
  identities: rows,
  rankedResults: rows,
  sudokuGames: rows,
  sudokuResults: rows,
  /** The puzzles with which I had help. */
  sudokuAids: rows,
  pacmanRuns: rows,
  dailySudoku: rows,
  team: z.record(z.string(), z.unknown()),
  push: z.record(z.string(), z.unknown()),
  lessons: z.record(z.string(), z.unknown()),
  pacmanFeats: z.array(z.string()),
  mazes: rows,
  timeTrials: rows,
  beatenTimes: rows,
  assignmentWork: rows,
  challenges: rows,
  groupDailies: rows,
  rooms: rows,
  groups: rows,
  formerClasses: rows,
  /** A pupil's subgroups and levels. They are there only when a leader asks for the export. */
  leadersNotes: z.optional(z.record(z.string(), z.unknown())),
  /** Those that I made as a host, without their codes. */
  invitations: rows,
  /** What hosts and leaders did to my account, and what I did to others'. */
  deeds: z.object({ toMe: rows, byMe: rows }),
});

export const accountRoutes = {
  "PATCH /api/account": {
    summary: "Changes my name or language.",
    access: "account",
    body: z.object({ name: z.optional(typedName), language: z.optional(language) }),
    reply: z.object({ player: me }),
  },
  "POST /api/account/password": {
    summary: "Changes my password, and signs my other devices out.",
    access: "account",
    pupils: false,
    body: z.object({ currentPassword: typedPassword, newPassword: typedPassword }),
    reply: ok,
  },
  "GET /api/account/export": {
    summary: "Everything that the server keeps about me, as a file to download.",
    access: "player",
    reply: playerExport,
  },
  "DELETE /api/account": {
    summary: "Deletes my account and all its data, for good.",
    access: "account",
    pupils: false,
    body: z.object({ password: typedPassword }),
    reply: ok,
  },
} as const satisfies RouteTable;
