import { trialMs } from "ninedots-pacman";
import { computed } from "vue";
import { api } from "../offline/api.ts";
import { mine, owner, player } from "../offline/identity.ts";
import { markUncounted } from "../results/outbox.ts";
import { isInLink } from "../results/places.ts";
import type { RunRecord } from "../storage/records.ts";
import { changes, readAll } from "../storage/storage.ts";
import { wordsFor } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";

/** The server's bests. A faster clear here that it has answered for has been removed there. */
export async function fetchBests() {
  const [runs, waiting] = [
    await readAll("runs", owner.value),
    await readAll("outbox", owner.value),
  ];
  const { bests } = await api("GET /api/trials", { asPlayer: player.value?.id });
  for (const { id, mode, ended, uncounted, brought, ticks } of runs) {
    if (mode.type !== "trial" || !ended || uncounted || waiting.some((one) => one.id === id))
      continue;
    if (brought || isInLink(mode.track)) continue;
    const isKnown = bests.some(({ track, ms }) => track === mode.track && ms <= trialMs(ticks));
    if (!isKnown) await markUncounted(id, "removed");
  }
  return { bests };
}

/** My best time on each track: this browser's, unless the server knows a better one. */
export function useBests() {
  const { data: runs } = useLoaded(() => mine("runs"));
  const { data: stored } = useLoaded(
    async () => player.value && fetchBests(),
    [() => changes.outbox],
  );
  return computed(() => {
    const here = (runs.value ?? []).flatMap(({ mode, ended, uncounted, id, ticks }) =>
      ended && !uncounted && mode.type === "trial"
        ? { track: mode.track, replayId: id, ms: trialMs(ticks) }
        : [],
    );
    const slowestFirst = [...(stored.value?.bests ?? []), ...here].sort((a, b) => b.ms - a.ms);
    return new Map(slowestFirst.map((best) => [best.track, best]));
  });
}

/** Why the server did not count one of my clears, if there is such a one among those that `matches` picks. */
export function useUncounted(matches: (run: RunRecord) => boolean) {
  const { data: runs } = useLoaded(() => mine("runs"));
  return computed(() => {
    const why = runs.value?.find((run) => run.uncounted && matches(run))?.uncounted;
    if (!why) return undefined;
    if (why === "removed") return t("mazes.removed");
    const reason = why === "before-maker" ? t("mazes.beforeMaker") : wordsFor(why);
    return t("boards.notRanked", { reason });
  });
}
