import { createHash, ECDH } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { LIMITS } from "../../contract/constants.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { signToken, tokenHash } from "../sessions/sessions.ts";
import { serviceOf } from "./address.ts";
import type { Outcome } from "./answers.ts";
import { PUSH_LOCK } from "./lock.ts";
import { savePreferences } from "./preferences.ts";

type Subscription = Parsed<"PUT /api/push/subscription", "body">;

/** Three days of reminders, so that a fault of the operator's can be mended in time. */
const MOST_FAILURES = 12;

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

export type Recipient = Awaited<ReturnType<typeof recipientsOf>>[number];

/** All of a player's browsers, or the one with this address. */
export function recipientsOf(db: Reader, playerId: number, endpoint?: string) {
  return db
    .selectFrom("push_subscriptions as subscription")
    .innerJoin("players", "players.id", "subscription.player_id")
    .select(["subscription.id as subscription_id", "service", "endpoint", "p256dh", "auth"])
    .select(["failures", "language"])
    .where("player_id", "=", playerId)
    .$if(endpoint !== undefined, (all) => all.where("subscription.id", "=", idOf(endpoint!)))
    .execute();
}

async function deleteSubscription(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom("push_subscriptions").where("id", "=", id).execute();
}

export async function noteOutcome({ db }: Services, to: Recipient, outcome: Outcome) {
  const failures = outcome === "sent" ? 0 : to.failures + Number(outcome === "refused");
  const dead = outcome === "gone" || failures >= MOST_FAILURES;
  if (!dead && failures === to.failures) return;
  const id = to.subscription_id;
  await db.writeUnder([PUSH_LOCK], async (tx) => {
    if (dead) await deleteSubscription(tx, id);
    else
      await tx.updateTable("push_subscriptions").set({ failures }).where("id", "=", id).execute();
  });
}

/** A browser has one subscription, which goes to whoever subscribed in it last. */
export async function subscribe(
  services: Services,
  playerId: number,
  session_hash: string,
  given: Subscription,
) {
  const { endpoint, language } = given;
  const service = serviceOf(endpoint, services.settings.pushServices);
  if (!service) {
    throw new ApiError(
      "push-service-unknown",
      "The address must be HTTPS on a known push service. The operator can add one with --push-services.",
    );
  }
  const id = idOf(endpoint);
  const row = { player_id: playerId, session_hash, service, endpoint, ...checkKeys(given.keys) };

  await services.db.writeFor(playerId, async (tx) => {
    await lock(tx, PUSH_LOCK);
    const session = tx
      .selectFrom("sessions")
      .select("player_id")
      .where("token_hash", "=", session_hash);
    if (!(await session.executeTakeFirst())) {
      throw new ApiError("sign-in-required", "This sign-in has just ended.");
    }
    await savePreferences(tx, playerId, { language });
    await tx
      .insertInto("push_subscriptions")
      .values({ id, ...row, failures: 0, created_at: services.now() })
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

/** Also those that are tied to no sign-in, which would outlast a sign-out everywhere. */
export async function unsubscribeAll(tx: Tx, playerId: number): Promise<void> {
  await lock(tx, PUSH_LOCK);
  await tx.deleteFrom("push_subscriptions").where("player_id", "=", playerId).execute();
}

/** Keeps a browser subscribed while `renew` ends its sign-in and returns the token of a new one. */
export async function keepingSubscriptions(
  tx: Tx,
  services: Services,
  request: FastifyRequest,
  renew: () => Promise<string>,
): Promise<string> {
  await lock(tx, PUSH_LOCK);
  const own = await tx
    .selectFrom("push_subscriptions")
    .selectAll()
    .where("session_hash", "=", tokenHash(services, request)!)
    .execute();
  const token = await renew();
  const session_hash = signToken(token, services.cookieSecret);
  for (const row of own) {
    await tx
      .insertInto("push_subscriptions")
      .values({ ...row, session_hash })
      .execute();
  }
  return token;
}
