<script setup lang="ts">
import type { Moment } from "ninedots-sudoku/course";
import { lessonNamed, type Shape } from "ninedots-sudoku/game";
import { computed } from "vue";
import { techniqueName } from "../../locales/step-words.ts";
import { t } from "../shell/i18n.ts";
import StepText from "../sudoku/teacher/StepText.vue";
import { storyOf } from "./moment-words.ts";

/** What happened at one moment and, `withStep`, the easiest step that was there. */
const { moment } = defineProps<{
  moment: Moment;
  shape: Shape;
  withStep: boolean;
  rating: number;
}>();
const emit = defineEmits<{ "show-step": [] }>();

/** The lesson that the next digit took, if the easiest step does not get that far. */
const further = computed(() => {
  const { lesson, easiest } = moment.opening ?? {};
  const covered = lesson && lessonNamed(lesson)!.techniques.includes(easiest!.technique);
  return covered ? undefined : lesson;
});
</script>

<template>
  <p v-for="sentence in storyOf(moment, shape)" :key="sentence">{{ sentence }}</p>
  <p v-if="!moment.opening" class="muted">{{ t("teacher.hint.beyond") }}</p>
  <template v-else-if="withStep">
    <p class="muted small">{{ t("review.easiest") }}</p>
    <StepText :step="moment.opening.easiest" stage="step" :shape :puzzle-rating="rating" />
    <p v-if="further">
      {{ t("review.further") }}
      <RouterLink :to="`/sudoku/learn/${further}`">{{ techniqueName(further, t) }}</RouterLink>
    </p>
  </template>
  <button v-else class="button" @click="emit('show-step')">{{ t("review.showStep") }}</button>
</template>
