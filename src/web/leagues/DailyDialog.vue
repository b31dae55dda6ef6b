<script setup lang="ts">
import { ref } from "vue";
import type { PuzzleChoice } from "../../contract/sudoku-game.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { toast } from "../shell/toasts.ts";
import LevelField from "../sudoku/menu/LevelField.vue";

const { id, today } = defineProps<{ id: number; today: string }>();
const emit = defineEmits<{ changed: []; close: [] }>();

const WAYS = ["suited", "picked", "arcade"] as const;
const way = ref<(typeof WAYS)[number]>("arcade");
const own = ref<PuzzleChoice>({ kind: "classic", level: "easy" });
const { data: loaded, problem } = useLoaded(async () => {
  const { daily } = await api("GET /api/groups/:id/daily", { params: { id } });
  if (daily === "suited") way.value = daily;
  else if (daily) [way.value, own.value] = ["picked", daily];
  return true;
});

const save = useTask(async () => {
  const body = {
    daily: ({ suited: "suited", picked: own.value, arcade: null } as const)[way.value],
  };
  const { from } = await api("PUT /api/groups/:id/daily", { params: { id }, body });
  if (from > today) toast(t("leagues.fromDay", { day: formatDay(from) }));
  emit("changed");
  emit("close");
});
</script>

<template>
  <AppDialog :title="t('leagues.choose')" @close="emit('close')">
    <form v-if="loaded" class="stack" @submit.prevent="save.run">
      <label class="field">
        {{ t("leagues.way") }}
        <select v-model="way" class="input">
          <option v-for="one in WAYS" :key="one" :value="one">
            {{ t(`leagues.ways.${one}.name`) }}
          </option>
        </select>
      </label>
      <p class="muted small">{{ t(`leagues.ways.${way}.text`) }}</p>
      <LevelField v-if="way === 'picked'" v-model="own" />
      <button class="button primary" :disabled="save.busy">{{ t("shell.save") }}</button>
    </form>
    <ProblemNotice :text="problem ?? save.problem" />
  </AppDialog>
</template>
