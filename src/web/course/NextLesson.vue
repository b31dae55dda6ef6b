<script setup lang="ts">
import { ArrowRight } from "@lucide/vue";
import type { LessonId } from "ninedots-sudoku/game";
import { techniqueName } from "../../locales/step-words.ts";
import { t } from "../shell/i18n.ts";
import LessonSketch from "./LessonSketch.vue";
import { type Part, pathOfPart } from "./parts.ts";

/** A card that leads to a lesson, and says why. */
defineProps<{ lesson: LessonId; part?: Part; label: string; reason?: string }>();
</script>

<template>
  <RouterLink class="card next" :to="pathOfPart(lesson, part)">
    <LessonSketch :lesson />
    <span class="grow">
      <small>{{ label }}</small>
      <strong>{{ techniqueName(lesson, t) }}</strong>
      <span v-if="reason" class="muted small">{{ reason }}</span>
    </span>
    <ArrowRight />
  </RouterLink>
</template>

<style scoped>
.next {
  display: flex;
  align-items: center;
  gap: 0.875rem;
  padding: 0.75rem;
  border-color: var(--accent);
  text-decoration: none;
}
.grow {
  display: grid;
  line-height: 1.25;
}
strong {
  color: var(--ink);
  font-size: 1.15rem;
}
.muted {
  font-weight: 500;
}
</style>
