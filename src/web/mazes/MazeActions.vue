<script setup lang="ts">
import { ClipboardList, Pencil, Trash2, Users } from "@lucide/vue";
import { computed } from "vue";
import { useRouter } from "vue-router";
import type { Reply } from "../../contract/routes.ts";
import { useMyGroups } from "../groups/my-groups.ts";
import { api } from "../offline/api.ts";
import { saveDraft } from "../pacman/drafts.ts";
import { confirm } from "../shell/confirm.ts";
import { isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import ShareButtons from "../shell/ShareButtons.vue";
import { useTask } from "../shell/tasks.ts";
import { uuid } from "../shell/uuid.ts";
import type { LinkedMaze } from "./link.ts";

const { track, drawn } = defineProps<{
  track: string;
  drawn: LinkedMaze;
  /** What the server knows of it, unless its link holds it. */
  shared?: Reply<"GET /api/mazes/:code">;
}>();
const router = useRouter();
const groups = useMyGroups();
const led = computed(() => groups.value?.filter(({ role }) => role === "leader"));

const edit = useTask(async () => {
  const id = uuid();
  saveDraft({ id, name: drawn.name, rows: drawn.rows });
  await router.push(`/pacman/editor/${id}`);
});

const remove = useTask(async () => {
  const action = t("mazes.remove");
  if (!(await confirm({ title: drawn.name, text: t("mazes.removeWarning"), action, danger: true })))
    return;
  await api("DELETE /api/mazes/:code", { params: { code: track } });
  await router.replace("/pacman/mazes");
});
</script>

<template>
  <ShareButtons
    v-if="!shared?.suspended"
    :path="`/pacman/mazes/${encodeURIComponent(track)}`"
    :text="drawn.name"
  />
  <div class="items wraps">
    <template v-if="shared && !shared.suspended">
      <RouterLink class="menu-item" :to="`/live?maze=${track}`"
        ><Users />{{ t("mazes.inRoom") }}</RouterLink
      >
      <RouterLink
        v-for="{ id, name } in led"
        :key="id"
        class="menu-item"
        :to="`/groups/${id}/assign?maze=${track}`"
      >
        <ClipboardList />{{ t("mazes.assign", { name: isolated(name) }) }}
      </RouterLink>
    </template>
    <button v-if="!shared?.suspended" class="menu-item" @click="edit.run">
      <Pencil />{{ t("mazes.copy") }}
    </button>
    <button v-if="shared?.mayRemove" class="menu-item" @click="remove.run">
      <Trash2 />{{ t("mazes.remove") }}
    </button>
  </div>
  <ProblemNotice :text="remove.problem" />
</template>
