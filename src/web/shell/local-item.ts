// The one way to the browser's localStorage and sessionStorage. Unlike IndexedDB they can be written
// by a page that is closing. They may also be blocked or full, and then nothing is kept.
import { STORAGE } from "../offline/hosting.ts";

const PREFIX = `${STORAGE}.`;

interface Options {
  /** It is written into the item, and one of another version reads as missing. */
  version?: number;
  /** It ends with the tab. */
  session?: boolean;
}

export function localItem<Value extends object>(name: string, { version, session }: Options = {}) {
  const key = PREFIX + name;
  function use<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(session ? sessionStorage : localStorage);
    } catch {
      return undefined;
    }
  }
  return {
    key,
    read(): Value | undefined {
      const value = use((storage) => JSON.parse(storage.getItem(key)!) as Value & Options);
      return value && (!version || value.version === version) ? value : undefined;
    },
    write: (value: Value) =>
      use((storage) => storage.setItem(key, JSON.stringify({ version, ...value }))),
    remove: () => use((storage) => storage.removeItem(key)),
  };
}

/** The names of the items in localStorage that begin so. */
export const localNames = (start: string): string[] =>
  Object.keys(localStorage).flatMap((key) =>
    key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [],
  );
