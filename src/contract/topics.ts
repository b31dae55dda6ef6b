import * as z from "zod/mini";
import { eventStream, flag, type RouteTable } from "./route.ts";

/** A kind and a name, as in `board:pacman`. */
export type Topic = `${string}:${string}`;

export const topicRoutes = {
  "GET /api/topics": {
    summary:
      "Server-sent events. `watching` lists those of the topics that are open to the caller, and " +
      "each `changed` lists those that have changed since.",
    access: "public",
    query: z.object({
      /** Up to 20 topics, with commas between them. */
      watch: z.optional(z.string().check(z.regex(/^([a-z-]{1,30}:[\w/-]{1,80}(,|$)){1,20}$/))),
      pings: z.optional(flag),
    }),
    reply: eventStream,
  },
} as const satisfies RouteTable;
