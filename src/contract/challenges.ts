import * as z from "zod/mini";
import { recording, setup } from "./pacman.ts";
import {
  between,
  id,
  instant,
  MAX_ID,
  ok,
  type RouteTable,
  text,
  typedName,
  uuid,
} from "./route.ts";
import { anyGrid, anyPuzzle, sudokuLevel } from "./sudoku-game.ts";

const params = z.object({ code: text(100) });

const game = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("sudoku"),
    /** For use as the saved game's id. */
    gameId: z.uuid(),
    puzzle: anyPuzzle,
    level: z.nullable(sudokuLevel),
    pictures: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal("pacman"), setup }),
]);
export type ChallengeGame = z.infer<typeof game>;

const entry = z.object({
  userId: id,
  name: z.string(),
  /** Null for a Sudoku that was given up, or solved faster than digits can be entered. */
  rank: z.nullable(z.int()),
  /** Points, or milliseconds. Null for a Sudoku that was given up. */
  score: z.nullable(z.int()),
  hints: z.int(),
  at: instant,
});
export type ChallengeEntry = z.infer<typeof entry>;

const challenge = z.object({
  code: z.string(),
  makerId: id,
  game,
  /** Best first. Until I have played, only the maker's. */
  entries: z.array(entry),
  players: z.int(),
});
export type Challenge = z.infer<typeof challenge>;

export const challengeRoutes = {
  "POST /api/challenges": {
    summary: "Makes a challenge of my solved saved game or finished run. A repeat gives the same.",
    access: "player",
    body: z.union([z.object({ gameId: uuid }), z.object({ runId: uuid })], {
      error: "expected a gameId or a runId",
    }),
    reply: z.object({ code: z.string() }),
  },
  "GET /api/challenges": {
    summary: "The latest challenges that I made or played.",
    access: "player",
    reply: z.object({
      challenges: z.array(
        z.object({ code: z.string(), type: z.enum(["sudoku", "pacman"]), at: instant }),
      ),
    }),
  },
  "GET /api/challenges/:code": {
    summary: "A challenge's game and results. A pupil's stays inside their class.",
    access: "public",
    params,
    reply: challenge,
  },
  "POST /api/challenges/:code/sudoku": {
    summary: "Hands in my try, with a null grid if I gave up. Only the first counts.",
    access: "player",
    params,
    body: z.object({
      grid: z.nullable(anyGrid),
      ms: between(0, MAX_ID),
      hints: between(0, MAX_ID),
    }),
    reply: ok,
  },
  "POST /api/challenges/:code/start": {
    summary: "Begins my try at a run. The same device may ask again until it is handed in.",
    access: "player",
    params,
    body: z.object({ device: uuid }),
    reply: ok,
  },
  "POST /api/challenges/:code/run": {
    summary: "Replays my try. Only the first counts.",
    access: "player",
    params,
    body: recording,
    reply: ok,
  },
  "PUT /api/challenges/:code/nickname": {
    summary: "The name beside my result for as long as I am a guest.",
    access: "player",
    params,
    body: z.object({ name: typedName }),
    reply: ok,
  },
  "DELETE /api/challenges/:code": {
    summary: "For its maker or a host: deletes a challenge with its results.",
    access: "player",
    params,
    reply: ok,
  },
} as const satisfies RouteTable;
