// Deleting an assignment, after asking.
import { useRouter } from "vue-router";
import type { Assignment } from "../../contract/assignments.ts";
import { api } from "../offline/api.ts";
import { confirmDeletion } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import { useTask } from "../shell/tasks.ts";

export function useDeletion({ id, group }: Assignment, deleted?: () => void) {
  const router = useRouter();
  return useTask(async () => {
    if (!(await confirmDeletion(t("assignments.delete"), t("assignments.deleteWarning")))) return;
    await api("DELETE /api/assignments/:id", { params: { id } });
    deleted?.();
    await router.replace(`/groups/${group.id}`);
  });
}
