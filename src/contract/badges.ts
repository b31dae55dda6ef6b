import * as z from "zod/mini";
import { ALL_BADGES } from "./badge-list.ts";
import type { RouteTable } from "./route.ts";

/** It is earned once `have` reaches `need`. */
const badge = z.object({ id: z.enum(ALL_BADGES), have: z.int(), need: z.int() });
export type BadgeProgress = z.infer<typeof badge>;

export const badgeRoutes = {
  "GET /api/badges": {
    summary: "Every badge, and how near I am to it.",
    access: "player",
    reply: z.object({ badges: z.array(badge) }),
  },
  "POST /api/badges/news": {
    summary: "The badges that I have earned since I last asked. Each comes once.",
    access: "player",
    reply: z.object({ badges: z.array(z.enum(ALL_BADGES)) }),
  },
} as const satisfies RouteTable;
