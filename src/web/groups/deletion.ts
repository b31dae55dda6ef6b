// Deleting a group, after saying what goes with it.
import { useRouter } from "vue-router";
import type { Group } from "../../contract/groups.ts";
import { backupNotice } from "../account/backup-notice.ts";
import { api } from "../offline/api.ts";
import { confirmDeletion } from "../shell/confirm.ts";
import { isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { useTask } from "../shell/tasks.ts";

export const confirmGroupDeletion = async (name: string, pupils: number) =>
  confirmDeletion(
    t("groups.deleteNamed", { name: isolated(name) }),
    pupils > 0
      ? `${t("groups.deleteClassWarning", { count: pupils })} ${await backupNotice()}`
      : t("groups.deleteWarning"),
  );

export function useGroupDeletion(group: () => Group) {
  const router = useRouter();
  return useTask(async () => {
    const { id, name, members } = group();
    if (!(await confirmGroupDeletion(name, members.filter(({ pupil }) => pupil).length))) return;
    await api("DELETE /api/groups/:id", { params: { id }, timeoutMs: 120_000 });
    await router.replace("/groups");
  });
}
