<script setup lang="ts">
import { lessonNamed, LESSONS } from "ninedots-sudoku/game";
import { t } from "../shell/i18n.ts";
import { pathOfPart } from "./parts.ts";

/** What follows a lesson's whole puzzle. */
const { id, won } = defineProps<{ id: string; won: boolean }>();

const lesson = lessonNamed(id);
const next = lesson && LESSONS[LESSONS.indexOf(lesson) + 1];
</script>

<template>
  <div class="row centred">
    <RouterLink v-if="won && next" class="button primary" :to="pathOfPart(next.id)" replace>
      {{ t("course.nextLesson") }}
    </RouterLink>
    <RouterLink class="button" to="/sudoku/learn">{{ t("course.allLessons") }}</RouterLink>
  </div>
</template>
