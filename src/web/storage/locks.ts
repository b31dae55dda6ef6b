import { away, beforeFreezing } from "./page-cache.ts";

const claims = new Set<AbortController>();
beforeFreezing(() => claims.forEach((claim) => claim.abort()));

/**
 * Runs `work` while no other tab or worker does so under this name. Work that the back-forward cache
 * interrupts ends without the lock. Plain HTTP has no locks at all.
 */
export async function withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  if (!("locks" in navigator)) return work();
  if (away) await away;
  const claim = new AbortController();
  const { signal } = claim;
  const givenUp = new Promise((resolve) => signal.addEventListener("abort", resolve));
  let working: Promise<Result> | undefined;
  claims.add(claim);
  try {
    await navigator.locks.request(name, { signal }, async () => {
      if (!signal.aborted) await Promise.race([(working = work()), givenUp]);
    });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    claims.delete(claim);
  }
  return working ?? withLock(name, work);
}
