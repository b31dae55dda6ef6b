import type { Sent } from "../../contract/routes.ts";
import { api } from "../offline/api.ts";
import { Refusal } from "../shell/errors.ts";
import { locale, t } from "../shell/i18n.ts";

export type PushObstacle = "insecure" | "install-first" | "unsupported" | "blocked";

export function pushObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only iOS has `standalone`, and it offers push only to an app on the home screen.
    return "standalone" in navigator && !navigator.standalone ? "install-first" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : undefined;
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  if (pushObstacle()) return null;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

export function tellServer(subscription: PushSubscription): Promise<unknown> {
  const { endpoint, keys } = subscription.toJSON() as Sent<"PUT /api/push/subscription", "body">;
  return api("PUT /api/push/subscription", { body: { endpoint, keys, language: locale.value } });
}

/** Call this straight from a tap: browsers ask for permission only then. */
export async function subscribe(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  const { publicKey } = await api("GET /api/push/key");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => Promise.reject(new Refusal(t("account.push.serviceFailed"))));
  try {
    await tellServer(subscription);
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
}

export async function unsubscribe(): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  await api("DELETE /api/push/subscription", { body: { endpoint: subscription.endpoint } });
  await subscription.unsubscribe();
}
