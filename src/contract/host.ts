import * as z from "zod/mini";
import { ACCESS_MODES, GAMES, GROUP_CREATORS } from "./arcade.ts";
import type { RouteTable } from "./route.ts";

const arcade = z.object({
  name: z.nullable(z.string()),
  access: z.enum(ACCESS_MODES),
  groupCreators: z.enum(GROUP_CREATORS),
  games: z.array(z.enum(GAMES)).check(z.minLength(1), z.maxLength(GAMES.length)),
  outsideLinks: z.boolean(),
});

export const hostRoutes = {
  "GET /api/arcade": {
    summary: "The arcade's name, whether it is private, and what it offers.",
    access: "public",
    door: true,
    reply: arcade,
  },
} as const satisfies RouteTable;
