// Puts what an earlier version stored back into a browser.
import { readFileSync } from "node:fs";

// Frozen: what each version left in a guest's browser. A new version adds a fixture of its own.
export const fixtureOf = (version) =>
  JSON.parse(
    readFileSync(new URL(`../fixtures/browser-v${version}.json`, import.meta.url), "utf8"),
  );

export function restore({ version, stores, localStorage: items }) {
  Object.assign(localStorage, items);
  return new Promise((resolve) => {
    const opening = indexedDB.open("ninedots", version);
    opening.onupgradeneeded = () => {
      for (const [name, { keyPath = "id", indexes, records }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index, index);
        for (const record of records) store.put(record);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}
