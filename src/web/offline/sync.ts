import { ref } from "vue";
import { api, ApiError, reachable } from "./api.ts";
import { isPrivate, refreshArcade } from "./arcade.ts";
import { account, becomePlayer, player, signedOut, signOuts, type Player } from "./identity.ts";
import { withLock } from "../storage/locks.ts";
import { sendOutbox } from "../results/outbox.ts";
import { hasServer, STORAGE } from "./hosting.ts";

const IDLE_MS = 60_000;
const FIRST_RETRY_MS = 2000;
const PROBE_TIMEOUT_MS = 8000;
const BRIEF_MS = 1500;

/** Rises after each exchange with the server, so that pages can refresh what they show. */
export const syncs = ref(0);

let steps: ((player: Player) => Promise<void>)[] = [];
let queue: Promise<unknown> = Promise.resolve();
let upcoming: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let dueAt = Infinity;
let retryMs = FIRST_RETRY_MS;
let probeFailed = false;

/**
 * Runs `work` when no sync is under way. Anything that changes the cookie must, or a new guest's
 * cookie could land on top of a sign-in.
 */
export function exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(() => withLock(`${STORAGE}.sync`, work));
  queue = result.catch(() => undefined);
  return result;
}

/**
 * Asks the server who we are, which is also the probe for whether it is there. In a private arcade
 * that may be no one. A guest from before is then still remembered, with all that they have here.
 */
async function identify(): Promise<Player | null> {
  const options = { timeoutMs: PROBE_TIMEOUT_MS };
  const signOutsBefore = signOuts.value;
  const [{ player: known }] = await Promise.all([
    api("GET /api/me", options),
    refreshArcade(PROBE_TIMEOUT_MS),
  ]);
  if (signOuts.value !== signOutsBefore) return identify();
  if (account.value && known?.guest !== false) signedOut.value = true;
  if (!known && isPrivate.value) {
    if (account.value) await becomePlayer(null);
    return null;
  }
  const me = known ?? (await api("POST /api/guest", options)).player;
  await becomePlayer(me);
  return me;
}

async function exchange(): Promise<void> {
  let settled = false;
  const wasAway = probeFailed;
  probeFailed = true;
  try {
    const me = await identify();
    probeFailed = false;
    // The long waits of an outage must not slow down the catching up.
    if (wasAway) retryMs = FIRST_RETRY_MS;
    const allWent = !me || (await sendOutbox(me));
    if (me) for (const step of steps) await step(me);
    settled = allWent;
    syncs.value++;
  } catch (error) {
    if (!(error instanceof ApiError)) console.error(error);
  }
  syncWithin(settled ? IDLE_MS : retryMs);
  retryMs = settled ? FIRST_RETRY_MS : Math.min(retryMs * 1.5, IDLE_MS / 2);
}

/** Resolves, whatever came of it, after an exchange that began later than this call. */
export function syncNow(): Promise<void> {
  if (!hasServer) return Promise.resolve();
  return (upcoming ??= exclusively(() => {
    clearTimeout(timer);
    [upcoming, dueAt] = [undefined, Infinity];
    return exchange();
  }));
}

/** For what would like to be up to date first, but must not wait for a server that hangs. */
export async function syncBriefly(): Promise<void> {
  if (!reachable.value) return;
  await Promise.race([syncNow(), new Promise((done) => setTimeout(done, BRIEF_MS))]);
}

export function syncWithin(ms: number): void {
  if (performance.now() + ms >= dueAt) return;
  dueAt = performance.now() + ms;
  clearTimeout(timer);
  timer = setTimeout(() => (document.hidden ? (dueAt = Infinity) : void syncNow()), ms);
}

/** For what needs to know the player: waits for the server only if it has never been reached. */
export async function knowPlayer(): Promise<Player | null> {
  if (!player.value) await (upcoming ?? queue);
  return player.value;
}

/** `moreSteps` run in each exchange, after the outbox. */
export function startSync(moreSteps: typeof steps): void {
  steps = moreSteps;
  for (const name of ["online", "offline"]) addEventListener(name, () => void syncNow());
  // On leaving too, so that the next device finds the last moves.
  document.addEventListener("visibilitychange", () => void syncNow());
  void syncNow();
}
