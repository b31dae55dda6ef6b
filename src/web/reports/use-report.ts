// A report that keeps itself up to date. Without the server, the last one stays beside the reason.
import { onScopeDispose, ref, shallowRef } from "vue";
import { describe } from "../shell/errors.ts";
import { useTopic } from "../topics/use-topic.ts";

const REFRESH_MS = 60_000;
const WHILE_REVIEWING_MS = 5000;

export function useReport<Report extends { reviewing: boolean }>(
  groupId: string,
  load: () => Promise<Report>,
) {
  const report = shallowRef<Report>();
  const problem = ref<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;

  async function refresh(): Promise<void> {
    const turn = ++latest;
    clearTimeout(timer);
    const [outcome] = await Promise.allSettled([load()]);
    if (turn !== latest) return;
    if (outcome.status === "fulfilled") [report.value, problem.value] = [outcome.value, undefined];
    else problem.value = describe(outcome.reason);
    wait();
  }

  function wait(): void {
    const ms = report.value?.reviewing ? WHILE_REVIEWING_MS : REFRESH_MS;
    timer = setTimeout(() => (document.hidden ? wait() : void refresh()), ms);
  }

  void refresh();
  useTopic(
    () => `group-news:${groupId}`,
    () => void refresh(),
  );
  onScopeDispose(() => {
    latest++;
    clearTimeout(timer);
  });
  return { report, problem };
}
