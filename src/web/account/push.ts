// This browser's subscription to reminders. It belongs to the account that asked for it here.
import * as z from "zod/mini";
import { api, failedWith } from "../offline/api.ts";
import { account, owner } from "../offline/identity.ts";
import { Refusal } from "../shell/errors.ts";
import { locale, t } from "../shell/i18n.ts";
import { settingsStore } from "../shell/settings-store.ts";
import { addressOf, inTurn, isUnderKey, subscribeUnder } from "./push-subscription.ts";

export type PushObstacle = "insecure" | "install-first" | "unsupported" | "blocked";

/** Whose the subscription is, for when the server cannot be asked or has a new key. */
const asked = settingsStore("reminders", z.object({ by: z.catch(z.nullable(z.string()), null) }));

export function pushObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only iOS has `standalone`, and it offers push only to an app on the home screen.
    return "standalone" in navigator && !navigator.standalone ? "install-first" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : undefined;
}

async function currentSubscription(): Promise<PushSubscription | null> {
  if (pushObstacle()) return null;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

async function tellServer(subscription: PushSubscription): Promise<void> {
  const body = { ...addressOf(subscription), language: locale.value };
  await api("PUT /api/push/subscription", { body, asPlayer: account.value?.id });
  asked.by = owner.value;
}

async function subscribeAfresh(publicKey: string): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await subscribeUnder(pushManager, publicKey).catch(() =>
    Promise.reject(new Refusal(t("account.push.serviceFailed"))),
  );
  try {
    await tellServer(subscription);
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
}

/** Call this straight from a tap: browsers ask for permission only then. */
export async function subscribe(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  await inTurn(async () => subscribeAfresh((await api("GET /api/push/key")).publicKey));
}

async function drop(subscription: PushSubscription): Promise<void> {
  asked.by = null;
  await subscription.unsubscribe();
}

const tellServerGone = ({ endpoint }: PushSubscription) =>
  api("DELETE /api/push/subscription", { body: { endpoint } });

/** Works offline too: the push service tells the server at the next message. */
export const unsubscribe = (): Promise<void> =>
  inTurn(async () => {
    const subscription = await currentSubscription();
    if (!subscription) return;
    await drop(subscription);
    await tellServerGone(subscription).catch(() => undefined);
  });

/** As far as this browser knows, with no network. The first release noted no account. */
export const seemsSubscribed = async (): Promise<boolean> =>
  (asked.by ?? owner.value) === owner.value && (await currentSubscription()) !== null;

async function reconcile(): Promise<boolean> {
  const subscription = await currentSubscription();
  if (!subscription) return false;
  if (account.value) {
    const { endpoint } = subscription;
    const { subscribed } = await api("POST /api/push/status", { body: { endpoint } });
    const { publicKey } = await api("GET /api/push/key");
    if (!isUnderKey(subscription, publicKey) && (subscribed || asked.by === owner.value)) {
      await tellServerGone(subscription);
      await subscribeAfresh(publicKey);
      return true;
    }
    if (subscribed) {
      await tellServer(subscription);
      return true;
    }
  }
  await drop(subscription);
  return false;
}

/**
 * Says whether reminders reach this browser. A subscription under an old key is made again. One
 * that has ended, or is not this account's, is dropped: only a tap on the switch makes a new one.
 */
export const checkSubscription = (): Promise<boolean> => inTurn(reconcile);

let checkedFor: string | undefined;

/** Checks once in a visit, and again whenever the player changes. */
export async function followPlayer(): Promise<void> {
  if (checkedFor === owner.value) return;
  checkedFor = owner.value;
  await checkSubscription().catch((error: unknown) => {
    if (failedWith(error, "unreachable")) checkedFor = undefined;
  });
}

export async function sendTest(): Promise<void> {
  const endpoint = (await currentSubscription())?.endpoint;
  const { accepted } = await api("POST /api/push/test", { body: { endpoint } });
  if (accepted === 0) throw new Refusal(t("errors.push-refused"));
}
