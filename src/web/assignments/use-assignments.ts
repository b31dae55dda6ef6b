// A group's current or past assignments, a page at a time, renewed after each sync.
import { watch } from "vue";
import { api } from "../offline/api.ts";
import { syncs } from "../offline/sync.ts";
import { useList } from "../shell/use-list.ts";

export function useAssignments(id: number, when: "current" | "past") {
  const list = useList(
    (cursor?: number) =>
      api("GET /api/groups/:id/assignments", { params: { id }, query: { cursor, when } }),
    (page) => page.assignments,
  );
  watch(syncs, list.paging.refresh);
  return list;
}
