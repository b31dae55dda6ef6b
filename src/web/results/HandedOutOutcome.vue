<script setup lang="ts">
import { type Component, defineAsyncComponent } from "vue";
import { obstacleTo } from "../leaderboards/standing.ts";
import type { ResultRecord } from "../storage/records.ts";
import BackLink from "../shell/BackLink.vue";
import { t } from "../shell/i18n.ts";
import type { Place } from "./places.ts";

/** What follows the end of a game that was handed out. */
const { place } = defineProps<{ place: Place; won: boolean; result?: ResultRecord }>();
const { view, props } = place.handedOut!;
const VIEWS = {
  NextItem: () => import("../assignments/NextItem.vue"),
  LessonOutcome: () => import("../course/LessonOutcome.vue"),
};
const own = view && defineAsyncComponent<Component>(VIEWS[view]);
</script>

<template>
  <component :is="own" v-if="own" v-bind="props" :won />
  <template v-else>
    <p v-if="won && result && obstacleTo(result)" class="muted small" role="status">
      {{ obstacleTo(result) }}
    </p>
    <BackLink class="button primary" :to="place.page">{{ t("shell.seeResults") }}</BackLink>
  </template>
</template>
