<script setup lang="ts">
import { hasClues, lessonNamed, TO_FIND } from "ninedots-sudoku/game";
import { computed } from "vue";
import DeadEnd from "../shell/DeadEnd.vue";
import { loadTexts, t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { uuid } from "../shell/uuid.ts";
import { teacher } from "../sudoku/engine.ts";
import ExampleView from "./ExampleView.vue";
import LessonBar from "./LessonBar.vue";
import { type Part, pathOfPart } from "./parts.ts";
import PracticeView from "./PracticeView.vue";
import { useProgress } from "./progress.ts";
import PuzzleView from "./PuzzleView.vue";

const props = defineProps<{ id: string; part?: Part | "" }>();
const { learningOf } = useProgress();

// The lesson and its part come with what was loaded for them, so that the three always match.
const {
  data: shown,
  problem,
  reload,
} = useLoaded(async () => {
  const [lesson, part, seed] = [lessonNamed(props.id), props.part || "example", uuid()];
  if (!lesson) return null;
  if (hasClues(lesson.kind)) await loadTexts("deductions", "clues");
  if (part === "puzzle")
    return { lesson, part, seed, puzzle: await teacher.lessonPuzzle(lesson, seed) };
  const exercise = await (part === "example"
    ? teacher.example(lesson)
    : teacher.practice(lesson, seed));
  return { lesson, part, seed, exercise };
});
const bar = computed(() => {
  const { lesson, part } = shown.value!;
  return { lesson, part, learning: learningOf(lesson.id) };
});
</script>

<template>
  <DeadEnd v-if="shown === null || problem" :title="problem" back="/sudoku/learn" />
  <div v-else-if="shown" :key="shown.seed">
    <PuzzleView v-if="shown.part === 'puzzle'" :lesson="shown.lesson" :puzzle="shown.puzzle">
      <template #bar><LessonBar v-bind="bar" /></template>
    </PuzzleView>
    <ExampleView
      v-else-if="shown.part === 'example'"
      :lesson="shown.lesson"
      :exercise="shown.exercise"
      @onward="$router.replace(pathOfPart(shown.lesson.id, 'practice'))"
    >
      <template #bar><LessonBar v-bind="bar" /></template>
    </ExampleView>
    <PracticeView v-else :lesson="shown.lesson" :exercise="shown.exercise" @another="reload">
      <template #bar><LessonBar v-bind="bar" /></template>
      <template v-if="bar.learning.found >= TO_FIND && !bar.learning.puzzle" #onward>
        <RouterLink class="button gold grow" :to="pathOfPart(shown.lesson.id, 'puzzle')" replace>
          {{ t("course.parts.puzzle") }}
        </RouterLink>
      </template>
    </PracticeView>
  </div>
</template>
