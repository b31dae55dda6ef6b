import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import "./account/push-worker.ts";
import { isFetchedOnUse, ON_USE_CACHE } from "./install/on-use.ts";
import {
  addTexts,
  cachedTexts,
  dropTexts,
  languageOfFile,
  TEXT_CACHE,
} from "./install/text-cache.ts";
import { BASE, hasServer } from "./offline/hosting.ts";

declare const self: ServiceWorkerGlobalScope;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const textFiles = files.filter(({ url }) => languageOfFile(url)).map(({ url }) => `${BASE}/${url}`);

/** Caches this version's texts in the language that the page kept or, if it kept none, in all. */
async function keepTexts(): Promise<void> {
  const kept = (await cachedTexts()).map(languageOfFile);
  const inKept = textFiles.filter((path) => kept.includes(languageOfFile(path)));
  await addTexts(inKept.length > 0 ? inKept : textFiles);
}

self.addEventListener("install", (event) => event.waitUntil(keepTexts()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropTexts((path) => !textFiles.includes(path))),
);
registerRoute(
  ({ url }) => languageOfFile(url.pathname),
  async ({ request }) =>
    (await caches.match(request, { cacheName: TEXT_CACHE, ignoreVary: true })) ?? fetch(request),
);

const onUseFiles = files
  .filter(({ url }) => isFetchedOnUse(url))
  .map(({ url }) => `${BASE}/${url}`);

/** Whoever has used such a file gets its next version too, so that it goes on working offline. */
async function renewUsedFiles(): Promise<void> {
  const cache = await caches.open(ON_USE_CACHE);
  if ((await cache.keys()).length > 0) await cache.addAll(onUseFiles);
}

async function dropOldUsedFiles(): Promise<void> {
  const cache = await caches.open(ON_USE_CACHE);
  for (const request of await cache.keys()) {
    if (!onUseFiles.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}

self.addEventListener("install", (event) => event.waitUntil(renewUsedFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldUsedFiles()));
registerRoute(
  ({ url }) => isFetchedOnUse(url.pathname),
  async ({ request }) =>
    (await caches.match(request, { cacheName: ON_USE_CACHE, ignoreVary: true })) ?? fetch(request),
);

precacheAndRoute(files.filter(({ url }) => !languageOfFile(url) && !isFetchedOnUse(url)));
const page = createHandlerBoundToURL(`${BASE}/index.html`);
const notPages = [/^\/(api\/|healthz|metrics|rank\/get|user\/signout)/, /^[^?]*\.\w+(\?|$)/];
const isSitePage = ({ origin, pathname }: URL) =>
  origin === location.origin && [`${BASE}/`, `${BASE}/index.html`].includes(pathname);
if (hasServer) registerRoute(new NavigationRoute(page, { denylist: notPages }));
// Whatever else lies below a site's folder is someone else's.
else registerRoute(({ url }) => isSitePage(url), page);

async function windows(): Promise<Client[]> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => hasServer || isSitePage(new URL(url)));
}

// The very first visit is served from the cache too, so it can go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over drops the old version's files, which a game in another tab may still need. */
async function takeOver(asker: ExtendableMessageEvent["source"]): Promise<void> {
  if ((await windows()).length > 1) asker?.postMessage("other-tabs");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOver(event.source));
  if (event.data === "language-changed") event.waitUntil(keepTexts());
});
