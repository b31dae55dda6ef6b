import { ref, shallowRef, watch } from "vue";
import type { MemberProgress } from "../../contract/assignments.ts";
import { byName } from "../groups/names.ts";
import { api } from "../offline/api.ts";
import { describe } from "../shell/errors.ts";
import { useInterval } from "../shell/lifecycle.ts";
import { useTopic } from "../topics/use-topic.ts";

/** That someone has gone from a puzzle is news that nothing announces. */
const REFRESH_MS = 20_000;

/** A leader's table, kept up to date. Without the server, the last one stays beside the reason. */
export function useProgress(id: () => number) {
  const members = shallowRef<MemberProgress[]>();
  const problem = ref<string>();
  let [asked, shown] = [0, 0];

  async function refresh(): Promise<void> {
    const turn = ++asked;
    try {
      const reply = await api("GET /api/assignments/:id/progress", { params: { id: id() } });
      if (turn > shown)
        [members.value, problem.value, shown] = [byName(reply.members), undefined, turn];
    } catch (error) {
      if (turn > shown) problem.value = describe(error);
    }
  }
  watch(id, refresh, { immediate: true });
  useTopic(
    () => `assignment:${id()}`,
    () => void refresh(),
  );
  useInterval(REFRESH_MS, () => document.hidden || void refresh());
  return { members, problem };
}
