import * as z from "zod/mini";
import type { RunRecord } from "../offline/records.ts";
import { settingsStore } from "../shell/settings-store.ts";

/** Each owner's furthest level here. Practice and discarded runs leave no result to tell it. */
export const reachedHere = settingsStore(
  "pacman-reached",
  z.object({ levels: z.catch(z.record(z.string(), z.number()), {}) }),
);

/** A trial or a race may begin on any level, and so reaches none. */
export const reachOf = ({ trial, rival, level }: RunRecord): number => (trial || rival ? 1 : level);

export function noteReached(run: RunRecord): void {
  const [owner, level] = [run.owner, reachOf(run)];
  if (level > (reachedHere.levels[owner] ?? 1)) reachedHere.levels[owner] = level;
}
