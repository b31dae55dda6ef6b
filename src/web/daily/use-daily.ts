import { computed, ref, watch } from "vue";
import { api, reachable } from "../offline/api.ts";
import { account } from "../offline/identity.ts";
import { syncs } from "../offline/sync.ts";
import { useNow } from "../shell/lifecycle.ts";
import { useLoaded } from "../shell/tasks.ts";

/** The day, as the server last gave it. */
export const currentDay = ref<string>();

/** Today's dailies, with the time to the next ones by the server's clock rather than this device's. */
export function useDaily() {
  const now = useNow();
  const {
    data: daily,
    problem,
    reload,
  } = useLoaded(async () => {
    const overview = await api("GET /api/daily");
    currentDay.value = overview.day;
    return { ...overview, endsAt: Date.now() + overview.nextAt - overview.now };
  }, [() => account.value?.id, syncs]);
  const msLeft = computed(() => (daily.value ? daily.value.endsAt - now.value : 0));
  watch(
    () => msLeft.value < 0 || !reachable.value,
    (stale) => stale && daily.value && reload(),
  );
  return { daily, problem, msLeft };
}
