<script setup lang="ts">
import type { Origin } from "ninedots-sudoku/game";
import { defineAsyncComponent } from "vue";
import { obstacleTo } from "../leaderboards/standing.ts";
import type { ResultRecord } from "../offline/records.ts";
import { t } from "./i18n.ts";
import { pageOfOrigin } from "./origins.ts";

/** What follows the end of a game that was handed out. */
defineProps<{ origin: Origin; won: boolean; result?: ResultRecord }>();

const NextItem = defineAsyncComponent(() => import("../assignments/NextItem.vue"));
const LessonOutcome = defineAsyncComponent(() => import("../course/LessonOutcome.vue"));
</script>

<template>
  <NextItem v-if="origin.type === 'assignment'" :id="origin.id" :index="origin.index" :won />
  <LessonOutcome v-else-if="origin.type === 'lesson'" :id="origin.id" :won />
  <template v-else>
    <p v-if="won && result && obstacleTo(result)" class="muted small" role="status">
      {{ obstacleTo(result) }}
    </p>
    <RouterLink class="button primary" :to="pageOfOrigin(origin)">{{
      t("shell.seeResults")
    }}</RouterLink>
  </template>
</template>
