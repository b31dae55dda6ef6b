import { reachedHere } from "../storage/local-records.ts";
import type { RunRecord } from "../storage/records.ts";

/** A trial or a race may begin on any level, and a gentle game cannot be lost, so they open none for practice. */
export const reachOf = ({ setup, rival, level }: RunRecord): number =>
  setup.trial || setup.gentle || rival ? 1 : level;

export function noteReached(run: RunRecord): void {
  const [owner, level] = [run.owner, reachOf(run)];
  if (level > (reachedHere.levels[owner] ?? 1)) reachedHere.levels[owner] = level;
}
