import { trialMs } from "ninedots-pacman";
import { computed } from "vue";
import { api } from "../offline/api.ts";
import { mine, player } from "../offline/identity.ts";
import { changes } from "../offline/storage.ts";
import { useLoaded } from "../shell/tasks.ts";

/** My best time on each track: this browser's, unless the server knows a better one. */
export function useBests() {
  const { data: runs } = useLoaded(() => mine("runs"));
  const { data: stored } = useLoaded(
    async () => player.value && api("GET /api/trials"),
    [() => changes.outbox],
  );
  return computed(() => {
    const here = (runs.value ?? []).flatMap(({ trial, ended, id, ticks }) =>
      ended && trial?.track ? { track: trial.track, replayId: id, ms: trialMs(ticks) } : [],
    );
    const slowestFirst = [...(stored.value?.bests ?? []), ...here].sort((a, b) => b.ms - a.ms);
    return new Map(slowestFirst.map((best) => [best.track, best]));
  });
}
