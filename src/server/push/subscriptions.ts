import { createHash, ECDH } from "node:crypto";
import { LIMITS } from "../../contract/constants.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { serviceOf } from "./address.ts";
import { PUSH_LOCK } from "./lock.ts";
import { savePreferences } from "./preferences.ts";

type Subscription = Parsed<"PUT /api/push/subscription", "body">;

const idOf = (endpoint: string) => createHash("sha256").update(endpoint).digest("base64url");

function isOnCurve(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, "prime256v1");
    return true;
  } catch {
    return false;
  }
}

/** Checked now, so that a bad key is the subscriber's error and not a failure in every round. */
function checkKeys(keys: Subscription["keys"]): Subscription["keys"] {
  const point = Buffer.from(keys.p256dh, "base64url");
  const secret = Buffer.from(keys.auth, "base64url");
  if (point.length !== 65 || !isOnCurve(point) || secret.length !== 16) {
    throw new ApiError("push-keys-invalid", "The keys must be a P-256 point and 16 secret bytes.");
  }
  return { p256dh: point.toString("base64url"), auth: secret.toString("base64url") };
}

export function subscriptionsOf(db: Reader, playerId: number) {
  return db
    .selectFrom("push_subscriptions")
    .select(["id", "service", "created_at as createdAt"])
    .where("player_id", "=", playerId)
    .orderBy("created_at", "desc")
    .execute();
}

export async function deleteSubscription(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom("push_subscriptions").where("id", "=", id).execute();
}

/** A browser has one subscription, which goes to whoever subscribed in it last. */
export async function subscribe(services: Services, playerId: number, given: Subscription) {
  const { endpoint, language } = given;
  const service = serviceOf(endpoint, services.settings.pushServices);
  if (!service) {
    throw new ApiError(
      "push-service-unknown",
      "The address must be HTTPS on a known push service. The operator can add one with --push-services.",
    );
  }
  const id = idOf(endpoint);
  const row = { player_id: playerId, service, endpoint, ...checkKeys(given.keys) };

  await services.db.writeFor(playerId, async (tx) => {
    await lock(tx, PUSH_LOCK);
    await savePreferences(tx, playerId, { language });
    await tx
      .insertInto("push_subscriptions")
      .values({ id, ...row, created_at: services.now() })
      .onConflict((on) => on.column("id").doUpdateSet(row))
      .execute();
    const others = (await subscriptionsOf(tx, playerId)).filter((other) => other.id !== id);
    for (const old of others.slice(LIMITS.pushSubscriptions - 1)) {
      await deleteSubscription(tx, old.id);
    }
  });
}

export async function unsubscribe(tx: Tx, playerId: number, endpoint: string): Promise<void> {
  await tx
    .deleteFrom("push_subscriptions")
    .where("id", "=", idOf(endpoint))
    .where("player_id", "=", playerId)
    .execute();
}
