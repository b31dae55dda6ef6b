<script setup lang="ts">
import { Ghost, Grid3x3 } from "@lucide/vue";
import { api } from "../offline/api.ts";
import { knowPlayer } from "../offline/sync.ts";
import { formatDateTime } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded } from "../shell/tasks.ts";

const { data: challenges, problem } = useLoaded(async () => {
  await knowPlayer();
  return (await api("GET /api/challenges")).challenges;
});
</script>

<template>
  <div class="page narrow">
    <h1>{{ t("challenges.mine") }}</h1>
    <ProblemNotice :text="problem" />
    <p v-if="challenges?.length === 0" class="empty">{{ t("challenges.none") }}</p>
    <div v-else-if="challenges" class="card">
      <RouterLink
        v-for="{ code, type, at } in challenges"
        :key="code"
        class="menu-item"
        :to="`/c/${code}`"
      >
        <component :is="type === 'sudoku' ? Grid3x3 : Ghost" />
        <span class="grow">{{ t(`challenges.of.${type}`) }}</span>
        <span class="muted small">{{ formatDateTime(at) }}</span>
      </RouterLink>
    </div>
  </div>
</template>
