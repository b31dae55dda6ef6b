// The effort on an open lesson or maze, neither of which saves anything until it ends. It is kept
// on the device, to outlast a reload, and told to the leader's table.
import { onScopeDispose, ref, watch } from "vue";
import { api } from "../offline/api.ts";
import { account } from "../offline/identity.ts";
import { useEvent, useInterval } from "../shell/lifecycle.ts";
import { localItem } from "../shell/local-item.ts";

const REPORT_MS = 15_000;
/** Enough for a class that shares one tablet. */
const MOST_KEPT = 100;

const NONE = { ms: 0, idleMs: 0, hints: 0, slips: 0, best: 0 };
type Effort = typeof NONE & { playerId: number; id: number; index: number };

const stored = localItem<{ efforts: Effort[] }>("efforts", { version: 1 });
const isSame = (a: Effort, b: Effort) =>
  a.playerId === b.playerId && a.id === b.id && a.index === b.index;

function keep(effort: Effort): void {
  const others = stored.read()?.efforts.filter((one) => !isSame(one, effort)) ?? [];
  stored.write({ efforts: [effort, ...others].slice(0, MOST_KEPT) });
}

/**
 * `open` gives the item that is being worked on, or nothing during a pause. Where there is a
 * `score`, a new best counts as getting further.
 */
export function useEffort(open: () => { id: number; index: number } | undefined, score = () => 0) {
  const hidden = ref(document.hidden);
  let effort: Effort | undefined;
  let since = 0;

  function settle(): void {
    const passed = Math.round(performance.now() - since);
    since += passed;
    if (!effort) return;
    effort.ms += passed;
    effort.idleMs = score() > effort.best ? 0 : effort.idleMs + passed;
    effort.best = Math.max(effort.best, score());
    keep(effort);
  }

  /** Without the network, the next report or the hand-in makes up for it. */
  function report(): void {
    settle();
    if (!effort) return;
    const { playerId: asPlayer, id, best: _, ...body } = effort;
    api("PUT /api/assignments/:id/presence", { params: { id }, body, asPlayer }).catch(() => {});
  }

  watch(
    () => JSON.stringify(account.value && !hidden.value && [account.value.id, open()]),
    () => {
      settle();
      const item = !hidden.value && open();
      const fresh = item && account.value && { ...NONE, ...item, playerId: account.value.id };
      effort = fresh
        ? (stored.read()?.efforts.find((one) => isSame(one, fresh)) ?? fresh)
        : undefined;
      report();
    },
    { immediate: true },
  );
  useInterval(REPORT_MS, report);
  useEvent(document, "visibilitychange", () => (hidden.value = document.hidden));
  useEvent(window, "pagehide", settle);
  onScopeDispose(settle);

  return {
    count(what: "hints" | "slips"): void {
      if (effort) effort[what]++;
      report();
    },
    soFar() {
      settle();
      const { ms, hints, slips } = effort ?? NONE;
      return { ms, hints, slips };
    },
  };
}
