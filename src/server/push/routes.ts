import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { countAttempt } from "../players/attempts.ts";
import type { Services } from "../services.ts";
import { PUSH_LOCK } from "./lock.ts";
import type { Courier } from "./courier.ts";
import { preferencesOf, savePreferences } from "./preferences.ts";
import { queueTest } from "./rounds.ts";
import { subscribe, unsubscribe } from "./subscriptions.ts";

export function addPushRoutes(
  route: Router,
  services: Services,
  { courier, publicKey }: { courier: Courier; publicKey: string },
): void {
  const { db, now } = services;

  route("GET /api/push/key", async () => ({ publicKey }));

  route("PUT /api/push/subscription", async ({ player, body }) => {
    await subscribe(services, player.id, body);
    return OK;
  });

  route("DELETE /api/push/subscription", async ({ player, body }) => {
    await db.writeUnder([PUSH_LOCK], (tx) => unsubscribe(tx, player.id, body.endpoint));
    return OK;
  });

  route("GET /api/push/preferences", ({ player }) => preferencesOf(db.read, player.id));

  route("PUT /api/push/preferences", ({ player, body }) =>
    db.writeFor(player.id, (tx) => savePreferences(tx, player.id, body)),
  );

  route("POST /api/push/test", async ({ player }) => {
    await countAttempt(services, { testPushesByPlayer: player.id });
    const queued = await db.writeUnder([PUSH_LOCK], (tx) => queueTest(tx, player.id, now()));
    if (queued === 0) throw new ApiError("push-not-subscribed", "You have no subscribed browser.");
    await courier.dispatch();
    return { queued };
  });
}
