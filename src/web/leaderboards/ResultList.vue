<script setup lang="ts">
import { ref } from "vue";
import type { ResultRecord } from "../storage/records.ts";
import { formatDateTime } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { boardTitle } from "./board-title.ts";
import RankMark from "./RankMark.vue";
import { figureOf, obstacleTo } from "./standing.ts";
import WatchLink from "./WatchLink.vue";

/** The player's own results. Without `titled` they are one board's, best first, and get ranks. */
defineProps<{ results: ResultRecord[]; titled?: boolean }>();
const shown = ref(50);
</script>

<template>
  <p v-if="results.length === 0" class="empty">{{ t("boards.noResults") }}</p>
  <ol v-else class="card list">
    <li v-for="(result, index) in results.slice(0, shown)" :key="result.id">
      <RankMark v-if="!titled" :rank="result.reason ? undefined : index + 1" />
      <span class="grow">
        <strong v-if="titled">{{ boardTitle(result.board) }}</strong>
        <span :class="{ 'muted small': titled }">{{ formatDateTime(result.at) }}</span>
        <small v-if="obstacleTo(result)" class="muted">{{ obstacleTo(result) }}</small>
      </span>
      <strong class="number">{{ figureOf(result) }}</strong>
      <WatchLink
        v-if="result.score !== undefined && !titled"
        :id="result.id"
        :name="formatDateTime(result.at)"
      />
    </li>
  </ol>
  <button v-if="results.length > shown" class="button" @click="shown += 50">
    {{ t("shell.showMore") }}
  </button>
</template>

<style scoped>
.grow > * {
  display: block;
}
</style>
