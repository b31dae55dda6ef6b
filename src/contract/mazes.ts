import * as z from "zod/mini";
import { plainCode } from "./group-rules.ts";
import { cursor } from "./leaderboards.ts";
import { recording, rows } from "./pacman.ts";
import {
  id,
  instant,
  list,
  MAX_ID,
  numeric,
  ok,
  type RouteTable,
  text,
  typedTitle,
  uuid,
} from "./route.ts";

export const mazeCode = z.pipe(text(100), z.transform(plainCode));
const byCode = z.object({ code: mazeCode });
/** A track is the number of one of the ten mazes, or a shared maze's code. */
const byTrack = z.object({ track: mazeCode });

const maze = z.object({
  code: z.string(),
  name: z.string(),
  rows,
  maker: z.object({ id, name: z.string() }),
  /** Its maker has cleared it, so it has a board. */
  cleared: z.boolean(),
  createdAt: instant,
});
export type SharedMaze = z.infer<typeof maze>;

const best = z.object({ ms: z.int(), replayId: z.uuid(), at: instant });
const entry = z.extend(best, { rank: z.int(), userId: id, name: z.string() });
export type TrialEntry = z.infer<typeof entry>;

export const mazeRoutes = {
  "POST /api/mazes": {
    summary:
      "Shares a maze; 422 with the reasons for a bad one. The same name and rows keep their code.",
    access: "player",
    body: z.object({
      name: typedTitle,
      rows: list(100, text(100, "maze-invalid"), "maze-invalid"),
    }),
    reply: z.object({ code: z.string() }),
  },
  "GET /api/mazes": {
    summary:
      "The mazes that I have shared, and a page of those of the pupils in my classes. Newest first.",
    access: "player",
    query: z.object({ cursor: z.optional(numeric(0, MAX_ID)) }),
    reply: z.object({ mazes: z.array(maze), ofPupils: z.array(maze), next: z.nullable(z.int()) }),
  },
  "GET /api/mazes/:code": {
    summary: "A shared maze. A pupil's stays inside their class.",
    access: "public",
    params: byCode,
    /** With its maker `suspended`, it opens only for those who may remove it, and cannot be played. A pupil's has a `classId`. */
    reply: z.extend(maze, {
      mayRemove: z.boolean(),
      suspended: z.boolean(),
      classId: z.nullable(id),
    }),
  },
  "DELETE /api/mazes/:code": {
    summary: "For its maker, a host or a pupil's leader: removes a maze with its board.",
    access: "player",
    params: byCode,
    reply: ok,
  },
  "GET /api/trials": {
    summary: "My best time on each track that I have cleared.",
    access: "player",
    reply: z.object({ bests: z.array(z.extend(best, { track: z.string() })) }),
  },
  "POST /api/trials/:track": {
    summary: "Replays a time trial, and keeps it if it is my best. A repeat changes nothing.",
    access: "player",
    params: byTrack,
    /** The setup is the track's `trialSetup`. */
    body: recording,
    /** `counted` is false on a shared maze that its maker has yet to clear. */
    reply: z.object({ ms: z.int(), counted: z.boolean() }),
  },
  "GET /api/trials/:track": {
    summary:
      "A page of a track's board. A pupil gets their class's, and a pupil's maze has only its class's.",
    access: "public",
    params: byTrack,
    query: z.object({ cursor: z.optional(cursor), group: z.optional(numeric(1, MAX_ID)) }),
    reply: z.object({
      entries: z.array(entry),
      me: z.nullable(entry),
      next: z.nullable(z.string()),
      total: z.int(),
    }),
  },
  "DELETE /api/host/times/:id": {
    summary: "Takes a time off its track's board. The id is its replay's.",
    access: "host",
    params: z.object({ id: uuid }),
    reply: ok,
  },
} as const satisfies RouteTable;
