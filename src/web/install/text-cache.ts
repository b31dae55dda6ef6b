// Only the player's language is kept for offline use. The page chooses it, and the service worker
// carries that choice over to each new version.

import { STORAGE } from "../offline/hosting.ts";

export const TEXT_CACHE = `${STORAGE}-texts`;

/** The language of a file of texts, and undefined for any other address. */
export const languageOfFile = (url: string): string | undefined =>
  /assets\/texts\.([\w-]+)\./.exec(url)?.[1];

export async function cachedTexts(): Promise<string[]> {
  const requests = await (await caches.open(TEXT_CACHE)).keys();
  return requests.map(({ url }) => new URL(url).pathname);
}

export async function addTexts(paths: string[]): Promise<void> {
  const cached = await cachedTexts();
  await (await caches.open(TEXT_CACHE)).addAll(paths.filter((path) => !cached.includes(path)));
}

export async function dropTexts(unwanted: (path: string) => boolean): Promise<void> {
  const cache = await caches.open(TEXT_CACHE);
  await Promise.all((await cachedTexts()).filter(unwanted).map((path) => cache.delete(path)));
}
