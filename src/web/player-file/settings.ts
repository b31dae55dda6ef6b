// A player's settings in their file: theme and language, each game's own, and a worksheet's.
import { localItem } from "../shell/local-item.ts";
import type { PlayerFile } from "./format.ts";
import { SETTINGS } from "./header.ts";

type Settings = PlayerFile["settings"];

export const ownSettings = (): Settings =>
  Object.fromEntries(
    SETTINGS.map((name) => [name, localItem<Record<string, unknown>>(name).read()]),
  );

/** What has been chosen in this browser stands. Each store checks its fields as it reads them. */
export function addSettings(settings: Settings = {}): void {
  for (const name of SETTINGS) {
    const [item, values] = [localItem(name), settings[name]];
    if (!values || item.read()) continue;
    item.write(values);
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent("storage", { key: item.key }));
  }
}
