<script setup lang="ts">
import { ChevronLeft, ChevronRight } from "@lucide/vue";
import type { Exercise } from "ninedots-sudoku/course";
import type { Lesson } from "ninedots-sudoku/game";
import { computed, ref, watch } from "vue";
import { lessonWords, techniqueName } from "../../locales/step-words.ts";
import { t } from "../shell/i18n.ts";
import BoardLayout from "../sudoku/board/BoardLayout.vue";
import SudokuGrid from "../sudoku/board/SudokuGrid.vue";
import { useBoardKeys } from "../sudoku/board/use-keys.ts";
import { wordsOn } from "../sudoku/teacher/board-words.ts";
import LegendButton from "../sudoku/teacher/LegendButton.vue";
import StepDrawing from "../sudoku/teacher/StepDrawing.vue";
import TeacherPanel from "../sudoku/teacher/TeacherPanel.vue";
import WithPictures from "../sudoku/teacher/WithPictures.vue";
import { boardOf } from "./exercise-board.ts";
import { framesOf } from "./frames.ts";
import { noteDone } from "./progress.ts";

/** The lesson's idea, and then its worked example a sentence at a time. */
const { lesson, exercise } = defineProps<{ lesson: Lesson; exercise: Exercise }>();
const emit = defineEmits<{ onward: [] }>();

const position = boardOf(exercise);
const words = computed(() => wordsOn(position.shape));
const frames = computed(() => framesOf(exercise.step, words.value));
/** 0 is the idea. */
const index = ref(0);
const frame = computed(() => frames.value[index.value - 1]);
const atEnd = computed(() => index.value === frames.value.length);

function go(by: number): void {
  index.value = Math.min(Math.max(0, index.value + by), frames.value.length);
}
useBoardKeys((intent) => intent.type === "move" && go(intent.columns));
watch(atEnd, () => noteDone(lesson.id, "example"));
</script>

<template>
  <BoardLayout :showing="String(atEnd)">
    <template #bar><slot name="bar" /></template>
    <template #board>
      <SudokuGrid :position readonly>
        <StepDrawing v-if="frame" :step="frame.step" :stage="frame.stage" :board="position" />
      </SudokuGrid>
    </template>
    <TeacherPanel>
      <template v-if="frame">
        <p><WithPictures :text="frame.text" /></p>
        <small v-if="/r\d/.test(frame.text)" class="muted">{{ t("hints.notation") }}</small>
        <div class="row legend"><LegendButton /></div>
      </template>
      <template v-else>
        <h2>{{ techniqueName(lesson.id, words) }}</h2>
        <p>{{ lessonWords(lesson.id, words) }}</p>
      </template>
      <template #actions>
        <div class="row">
          <button
            class="button"
            :aria-label="t('hints.solver.previous')"
            :disabled="index === 0"
            @click="go(-1)"
          >
            <ChevronLeft />
          </button>
          <span class="muted small number">{{ index + 1 }} / {{ frames.length + 1 }}</span>
          <button v-if="atEnd" class="button primary grow" @click="emit('onward')">
            {{ t("course.yourTurn") }}
          </button>
          <button v-else class="button primary grow" @click="go(1)">
            {{ t(index === 0 ? "course.showMe" : "course.next") }}<ChevronRight />
          </button>
        </div>
      </template>
    </TeacherPanel>
  </BoardLayout>
</template>

<style scoped>
h2 {
  font-size: 1.05rem;
}
.legend {
  margin-top: 0.375rem;
}
</style>
