<script setup lang="ts">
import { lessonNamed, LESSONS } from "ninedots-sudoku/game";
import { watchEffect } from "vue";
import { t } from "../shell/i18n.ts";
import { pathOfPart } from "./parts.ts";
import { noteDone } from "./progress.ts";

/** What follows a lesson's whole puzzle. */
const { id, won } = defineProps<{ id: string; won: boolean }>();

const lesson = lessonNamed(id);
const next = lesson && LESSONS[LESSONS.indexOf(lesson) + 1];
watchEffect(() => won && lesson && noteDone(lesson.id, "puzzle"));
</script>

<template>
  <div class="row centred">
    <RouterLink v-if="won && next" class="button primary" :to="pathOfPart(next.id)">
      {{ t("course.nextLesson") }}
    </RouterLink>
    <RouterLink class="button" to="/sudoku/learn">{{ t("course.allLessons") }}</RouterLink>
  </div>
</template>
