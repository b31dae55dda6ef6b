// Shared by the page and the service worker.
import type { Sent } from "../../contract/routes.ts";
import { withLock } from "../storage/locks.ts";

/** A check must not meet a subscription that this page, another tab or the worker is changing. */
export const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
  withLock("ninedots.reminders", work);

export function addressOf(subscription: PushSubscription) {
  const { endpoint, keys } = subscription.toJSON() as Sent<"PUT /api/push/subscription", "body">;
  return { endpoint, keys };
}

/** A browser that does not tell its key is taken to have the right one. */
export function isUnderKey({ options }: PushSubscription, publicKey: string): boolean {
  if (!options?.applicationServerKey) return true;
  const own = String.fromCharCode(...new Uint8Array(options.applicationServerKey));
  return own === atob(publicKey.replaceAll("-", "+").replaceAll("_", "/"));
}

/** A browser refuses to subscribe while it has a subscription under another key. */
export async function subscribeUnder(manager: PushManager, publicKey: string) {
  const old = await manager.getSubscription();
  if (old && !isUnderKey(old, publicKey)) await old.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
}
