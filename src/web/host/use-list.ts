import { reactive, shallowRef, watch } from "vue";
import { useLoaded, useTask } from "../shell/tasks.ts";

export interface Page<Item> {
  items: Item[];
  next: number | null;
}

/** A list that comes a page at a time. It starts again when something that `load` reads changes. */
export function useList<Item>(load: (cursor?: number) => Promise<Page<Item>>) {
  const { data: first, problem, reload } = useLoaded(() => load());
  const items = shallowRef<Item[]>();
  const next = shallowRef<number | null>(null);
  watch(first, (page) => ([items.value, next.value] = [page?.items, page?.next ?? null]));

  const more = useTask(async () => {
    const begun = first.value;
    const page = await load(next.value!);
    if (begun !== first.value) return;
    [items.value, next.value] = [[...items.value!, ...page.items], page.next];
  });
  return { items, paging: reactive({ problem, next, more, reload }) };
}

export type Paging = ReturnType<typeof useList>["paging"];
