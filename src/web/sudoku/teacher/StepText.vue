<script setup lang="ts">
import type { Step } from "ninedots-sudoku";
import { computed } from "vue";
import {
  chainWords,
  lessonWords,
  lookWords,
  stepWords,
  techniqueName,
} from "../../../locales/step-words.ts";
import { t } from "../../shell/i18n.ts";
import { hasLesson } from "./lessons.ts";
import type { Stage } from "./steps.ts";

const { step, stage } = defineProps<{ step: Step; stage: Stage }>();

const chains = computed(() => chainWords(step, t));
</script>

<template>
  <template v-if="stage === 'where'">
    <h2>{{ t("hints.where") }}</h2>
    <p>{{ lookWords(step, t) }}</p>
  </template>
  <template v-else>
    <h2>
      {{ techniqueName(step.technique, t) }} <span class="badge">{{ step.rating.toFixed(1) }}</span>
    </h2>
    <p v-if="stage === 'step'">{{ stepWords(step, t) }}</p>
    <p v-else>{{ hasLesson(step) ? lessonWords(step.technique, t) : lookWords(step, t) }}</p>
    <details v-if="stage === 'step' && chains.length > 0">
      <summary>{{ t("hints.reasoning") }}</summary>
      <ol v-for="(chain, index) in chains" :key="index" class="small">
        <li v-for="(line, place) in chain" :key="place">{{ line }}</li>
      </ol>
    </details>
    <small v-if="stage === 'step'" class="muted">{{ t("hints.notation") }}</small>
  </template>
</template>

<style scoped>
h2 {
  font-size: 1.05rem;
}
.badge {
  vertical-align: 0.1em;
}
summary {
  color: var(--accent);
  font-weight: 700;
  cursor: pointer;
}
ol {
  margin-top: 0.5rem;
  padding-left: 1.75rem;
}
</style>
