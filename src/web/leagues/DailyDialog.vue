<script setup lang="ts">
import { ref } from "vue";
import type { DailyChoice } from "../../contract/leagues.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { toast } from "../shell/toasts.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import LevelField from "../sudoku/menu/LevelField.vue";

const { id, today } = defineProps<{ id: number; today: string }>();
const emit = defineEmits<{ changed: []; close: [] }>();

const isOwn = ref(false);
const own = ref<NonNullable<DailyChoice>>({ kind: "classic", level: "easy" });
const { data: loaded, problem } = useLoaded(async () => {
  const { daily } = await api("GET /api/groups/:id/daily", { params: { id } });
  if (daily) [isOwn.value, own.value] = [true, daily];
  return true;
});

const save = useTask(async () => {
  const body = { daily: isOwn.value ? own.value : null };
  const { from } = await api("PUT /api/groups/:id/daily", { params: { id }, body });
  if (from > today) toast(t("leagues.fromDay", { day: formatDay(from) }));
  emit("changed");
  emit("close");
});
</script>

<template>
  <AppDialog :title="t('leagues.choose')" @close="emit('close')">
    <form v-if="loaded" class="stack" @submit.prevent="save.run">
      <ToggleSwitch v-model="isOwn" :label="t('leagues.own')" :hint="t('leagues.ownHint')" />
      <LevelField v-if="isOwn" v-model="own" />
      <button class="button primary" :disabled="save.busy">{{ t("shell.save") }}</button>
    </form>
    <ProblemNotice :text="problem ?? save.problem" />
  </AppDialog>
</template>
