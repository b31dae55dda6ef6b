import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { countUse } from "../limits/rates.ts";
import type { Services } from "../services.ts";
import { tokenHash } from "../sessions/sessions.ts";
import type { Courier } from "./courier.ts";
import { PUSH_LOCK } from "./lock.ts";
import { preferencesOf, savePreferences } from "./preferences.ts";
import { recipientsOf, subscribe, unsubscribe } from "./subscriptions.ts";

export function addPushRoutes(
  route: Router,
  services: Services,
  { courier, publicKey }: { courier: Courier; publicKey: string },
): void {
  const { db } = services;

  route("GET /api/push/key", async () => ({ publicKey }));

  route("PUT /api/push/subscription", async ({ player, body, request }) => {
    await subscribe(services, player.id, tokenHash(services, request)!, body);
    return OK;
  });

  route("DELETE /api/push/subscription", async ({ player, body }) => {
    await db.writeUnder([PUSH_LOCK], (tx) => unsubscribe(tx, player.id, body.endpoint));
    return OK;
  });

  route("POST /api/push/status", async ({ player, body }) => ({
    subscribed: (await recipientsOf(db.read, player.id, body.endpoint)).length > 0,
  }));

  route("GET /api/push/preferences", ({ player }) => preferencesOf(db.read, player.id));

  route("PUT /api/push/preferences", ({ player, body }) =>
    db.writeFor(player.id, (tx) => savePreferences(tx, player.id, body)),
  );

  route("POST /api/push/test", async ({ player, body }) => {
    await countUse(services, { testPushesByPlayer: player.id });
    const recipients = await recipientsOf(db.read, player.id, body.endpoint);
    if (recipients.length === 0) {
      throw new ApiError("push-not-subscribed", "You have no subscribed browser.");
    }
    const taken = await Promise.all(recipients.map((to) => courier.test(to)));
    return { queued: taken.length, accepted: taken.filter(Boolean).length };
  });
}
