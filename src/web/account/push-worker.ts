// The service worker's part in reminders.
import type { PushPayload } from "../../contract/push.ts";
import type { Reply } from "../../contract/routes.ts";
import { addressOf, inTurn, subscribeUnder } from "./push-subscription.ts";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("push", (event) => {
  const { title, body, tag, url } = event.data?.json() as PushPayload;
  const options = { body, tag, data: { url }, icon: "/icons/192.png", badge: "/icons/badge.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function open(path: string): Promise<void> {
  const [tab] = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!tab) return void (await self.clients.openWindow(path));
  // The app goes there by itself, so that a game in progress is saved on the way.
  tab.postMessage({ open: path });
  await tab.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open((event.notification.data as Pick<PushPayload, "url">).url));
});

const tellServer = (method: "PUT" | "DELETE", body: object) =>
  fetch("/api/push/subscription", {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/** The browser has ended a subscription, and may have made the next one already. */
async function resubscribe(old: PushSubscription | null): Promise<void> {
  const reply = await fetch("/api/push/key");
  const { publicKey } = (await reply.json()) as Reply<"GET /api/push/key">;
  if (old) await tellServer("DELETE", { endpoint: old.endpoint });
  const next = await subscribeUnder(self.registration.pushManager, publicKey);
  // With no one signed in, it must not be left for whoever comes next.
  if ((await tellServer("PUT", addressOf(next))).status === 401) await next.unsubscribe();
}

self.addEventListener("pushsubscriptionchange", (event) =>
  event.waitUntil(inTurn(() => resubscribe(event.oldSubscription))),
);
