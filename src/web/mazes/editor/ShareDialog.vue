<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { LIMITS } from "../../../contract/constants.ts";
import { api, ApiError } from "../../offline/api.ts";
import { pupil } from "../../offline/identity.ts";
import { isPassing } from "../../results/outbox.ts";
import { knowPlayer } from "../../offline/sync.ts";
import { clearingOf, deleteDraft, draftOf, saveDraft } from "../../pacman/drafts.ts";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import TextField from "../../shell/TextField.vue";
import { trackOfMaze } from "../link.ts";
import { hasServer } from "../../offline/hosting.ts";

const { id, rows } = defineProps<{ id: string; rows: string[] }>();
const router = useRouter();
const name = ref(draftOf(id)?.name ?? "");
const clearing = clearingOf(draftOf(id));

/** If it is refused, the maze is shared all the same, and its page asks its maker to clear it. */
async function handInClearing(track: string): Promise<void> {
  try {
    if (clearing) await api("POST /api/trials/:track", { params: { track }, body: clearing });
  } catch (error) {
    if (!(error instanceof ApiError) || isPassing(error)) throw error;
  }
}

/** Each request may be repeated, so the draft stays until both have gone through. */
const share = useTask(async () => {
  if (!hasServer) name.value = name.value.trim() || t("mazes.untitled");
  saveDraft({ id, rows, name: name.value });
  if (!hasServer) {
    // Nothing else keeps the maze, so its draft stays.
    const track = trackOfMaze({ name: name.value, rows });
    return router.push(`/pacman/mazes/${encodeURIComponent(track)}`);
  }
  await knowPlayer();
  const { code } = await api("POST /api/mazes", { body: { name: name.value, rows } });
  await handInClearing(code);
  await router.replace(`/pacman/mazes/${code}`);
  deleteDraft(id);
});
</script>

<template>
  <AppDialog :title="t('mazes.editor.share')">
    <form class="stack" @submit.prevent="share.run">
      <TextField
        v-model="name"
        :label="t('mazes.editor.name')"
        :maxlength="LIMITS.titleLength"
        autocomplete="off"
      />
      <p class="muted small">{{ t(pupil ? "mazes.editor.withClass" : "mazes.editor.byLink") }}</p>
      <p v-if="hasServer && !clearing" class="notice">{{ t("mazes.clearIt") }}</p>
      <ProblemNotice :text="share.problem" />
      <button class="button primary" :disabled="share.busy">{{ t("shell.share") }}</button>
    </form>
  </AppDialog>
</template>
