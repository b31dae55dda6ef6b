import { type Learning, LESSONS, TO_FIND } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { between, ok, type RouteTable } from "./route.ts";

export const lessonId = z.enum(LESSONS.map(({ id }) => id));

const time = between(0, 8.64e15);

/** The fields are explained in packages/sudoku/src/lessons/learning.ts. */
export const learning = z.object({
  example: between(0, 1),
  found: between(0, TO_FIND),
  puzzle: between(0, 1),
  missedAt: time,
  recalledAt: time,
}) satisfies z.ZodMiniType<Learning>;

export const courseRoutes = {
  "GET /api/course": {
    summary: "How far I have come in each lesson that I have begun.",
    access: "player",
    reply: z.object({ lessons: z.record(z.string(), learning) }),
  },
  "PATCH /api/course/:lesson": {
    summary: "Merges progress into a lesson's: each field keeps the greater value.",
    access: "player",
    params: z.object({ lesson: lessonId }),
    body: z.partial(learning),
    reply: ok,
  },
} as const satisfies RouteTable;
