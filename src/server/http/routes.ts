import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { COOKIE } from "../sessions/sessions.ts";
import { describeApi } from "./openapi.ts";
import { OK, type Router } from "./router.ts";

/** The routes that are about the server itself. */
export function addServiceRoutes(route: Router, { db, workers }: Services): void {
  route("GET /healthz", async () => {
    await db.ping().catch(() => {
      throw new ApiError("database-unavailable", "The database is unreachable.");
    });
    await workers.requireHealth();
    return OK;
  });

  let description: Record<string, unknown> | undefined;
  route("GET /api/openapi.json", async () => (description ??= describeApi(COOKIE)));
}
