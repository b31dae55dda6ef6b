// Enough of a browser to run the app's storage and syncing against a real server.
import "fake-indexeddb/auto";
// Before there is a `document` for it to look at.
import "vue";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

const realFetch = fetch;

/** Starts with empty storage. Import the app's modules afterwards. Requests carry `client`'s cookie. */
export async function openBrowser(client) {
  const items = new Map();
  const browser = {
    online: true,
    async signInAs(next) {
      client = next;
      const { becomePlayer, player } = await import("../offline/identity.ts");
      await becomePlayer(await client.me());
      return player.value;
    },
  };
  const globals = {
    indexedDB: new IDBFactory(),
    localStorage: {
      getItem: (key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    },
    navigator: { onLine: true, languages: ["en"] },
    // A hidden page starts no sync by itself.
    document: { hidden: true, cookie: "" },
    addEventListener() {},
    BroadcastChannel: class {
      postMessage() {}
    },
    async fetch(url, options) {
      if (!url.startsWith("/")) return realFetch(url, options);
      if (!browser.online) throw new TypeError("offline");
      options.headers.set("cookie", client.cookie);
      return realFetch(client.url + url, options);
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  return Object.assign(browser, { player: await browser.signInAs(client) });
}
