import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { addLearning, learningOf } from "./progress.ts";

export function addCourseRoutes(route: Router, { db, now }: Services): void {
  route("GET /api/course", async ({ player }) => ({
    lessons: await learningOf(db.read, player.id),
  }));

  route("PATCH /api/course/:lesson", async ({ player, params, body }) => {
    // A time only ever rises, so one from a clock that runs ahead would keep the lesson away.
    const missedAt = Math.min(body.missedAt ?? 0, now());
    const recalledAt = Math.min(body.recalledAt ?? 0, now());
    const lessons = { [params.lesson]: { ...body, missedAt, recalledAt } };
    await db.writeFor(player.id, (tx) => addLearning(tx, player.id, lessons));
    return OK;
  });
}
