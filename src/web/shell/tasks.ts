import { reactive, ref, shallowRef, toValue, watchEffect, type WatchSource } from "vue";
import { describe } from "./errors.ts";

/**
 * Data that `load` fetches, again whenever something changes that it read before its first `await`.
 * `sources` names what else outdates it. The old data stays on show meanwhile.
 */
export function useLoaded<Data>(load: () => Promise<Data>, sources: WatchSource[] = []) {
  const data = shallowRef<Data>();
  const problem = ref<string>();
  const round = ref(0);
  watchEffect((onCleanup) => {
    for (const source of [round, ...sources]) toValue(source);
    let current = true;
    onCleanup(() => (current = false));
    load().then(
      (value) => current && ([data.value, problem.value] = [value, undefined]),
      (error: unknown) => current && ([data.value, problem.value] = [undefined, describe(error)]),
    );
  });
  return { data, problem, reload: () => void round.value++ };
}

/** Something that the player sets off: it runs once at a time, and keeps its failure for display. */
export function useTask<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>) {
  const task = reactive({
    busy: false,
    problem: "",
    async run(...args: Args): Promise<void> {
      if (task.busy) return;
      [task.busy, task.problem] = [true, ""];
      try {
        await work(...args);
      } catch (error) {
        task.problem = describe(error);
      } finally {
        task.busy = false;
      }
    },
  });
  return task;
}
