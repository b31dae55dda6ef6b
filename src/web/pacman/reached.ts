import * as z from "zod/mini";
import { settingsStore } from "../shell/settings-store.ts";

/** Each owner's furthest level here. Practice and discarded runs leave no result to tell it. */
export const reachedHere = settingsStore(
  "pacman-reached",
  z.object({ levels: z.catch(z.record(z.string(), z.number()), {}) }),
);

export function noteReached(owner: string, level: number): void {
  if (level > (reachedHere.levels[owner] ?? 1)) reachedHere.levels[owner] = level;
}
