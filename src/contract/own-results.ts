import * as z from "zod/mini";
import { BOARDS } from "./boards.ts";
import { TRUSTS, UNRANKED_REASONS } from "./constants.ts";
import { day, instant, type RouteTable, text } from "./route.ts";

const ownResult = z.object({
  /** The saved game's or the run's, where the server knows it. */
  id: z.string(),
  /** Null for a puzzle that fits no level. */
  board: z.nullable(z.enum(BOARDS)),
  at: instant,
  /** The day whose daily it was, even if it was played later. */
  day: z.optional(day),
  puzzle: z.optional(z.string()),
  ms: z.optional(z.int()),
  reason: z.optional(z.enum(UNRANKED_REASONS)),
  score: z.optional(z.int()),
  level: z.optional(z.int()),
  trust: z.optional(z.enum(TRUSTS)),
});
export type OwnResult = z.infer<typeof ownResult>;

export const ownResultRoutes = {
  "GET /api/account/results": {
    summary: "My results of both games, ranked or not, oldest first. A page may begin again.",
    access: "player",
    query: z.object({ cursor: z.optional(text(100)) }),
    reply: z.object({ results: z.array(ownResult), cursor: z.string(), more: z.boolean() }),
  },
} as const satisfies RouteTable;
