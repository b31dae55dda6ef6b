import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import type { PushPayload } from "../contract/push.ts";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(
  new NavigationRoute(createHandlerBoundToURL("/index.html"), {
    denylist: [/^\/(api\/|healthz|metrics|rank\/get|user\/signout)/, /^[^?]*\.\w+(\?|$)/],
  }),
);

const windows = () => self.clients.matchAll({ type: "window", includeUncontrolled: true });

// The very first visit is served from the cache too, so it can go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over drops the old version's files, which a game in another tab may still need. */
async function takeOver(asker: ExtendableMessageEvent["source"]): Promise<void> {
  if ((await windows()).length > 1) asker?.postMessage("other-tabs");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOver(event.source));
});

self.addEventListener("push", (event) => {
  const { title, body, tag, url } = event.data?.json() as PushPayload;
  const options = { body, tag, data: { url }, icon: "/icons/192.png", badge: "/icons/badge.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function open(path: string): Promise<void> {
  const [tab] = await windows();
  if (!tab) return void (await self.clients.openWindow(path));
  // The app goes there by itself, so that a game in progress is saved on the way.
  tab.postMessage({ open: path });
  await tab.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open((event.notification.data as Pick<PushPayload, "url">).url));
});
