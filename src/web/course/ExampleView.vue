<script setup lang="ts">
import { ChevronLeft, ChevronRight, Target } from "@lucide/vue";
import type { Exercise } from "ninedots-sudoku/course";
import type { Lesson } from "ninedots-sudoku/game";
import { computed, ref, watch } from "vue";
import { lessonWords, techniqueName, type Translate } from "../../locales/step-words.ts";
import { t } from "../shell/i18n.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import BoardLayout from "../sudoku/board/BoardLayout.vue";
import SudokuGrid from "../sudoku/board/SudokuGrid.vue";
import { usePicturesIn } from "../sudoku/board/symbols.ts";
import { useBoardKeys } from "../sudoku/board/use-keys.ts";
import { spokenOn, wordsOn } from "../sudoku/teacher/board-words.ts";
import LegendButton from "../sudoku/teacher/LegendButton.vue";
import StepDrawing from "../sudoku/teacher/StepDrawing.vue";
import TeacherPanel from "../sudoku/teacher/TeacherPanel.vue";
import WithPictures from "../sudoku/teacher/WithPictures.vue";
import { boardOf } from "./exercise-board.ts";
import { FIRST_TAPS } from "./first-taps.ts";
import FirstTapView from "./FirstTapView.vue";
import { framesOf, plainFramesOf } from "../sudoku/teacher/frames.ts";
import { isPlain } from "./plain.ts";
import { noteExample } from "./progress.ts";

/** The lesson's idea, and then its worked example a sentence at a time. The first lessons open with a question. */
const { lesson, exercise } = defineProps<{ lesson: Lesson; exercise: Exercise }>();
const emit = defineEmits<{ onward: [] }>();

const tapped = ref(0);
const tap = computed(() => FIRST_TAPS[lesson.id]?.[tapped.value]);

const isFirst = lesson.chapter === "start";
usePicturesIn(() => lesson.kind === "4x4" && "example");

const position = boardOf(exercise);
const words = computed(() => wordsOn(position.shape));
const framesIn = (words: Translate) =>
  (isPlain(lesson) ? plainFramesOf : framesOf)(exercise.step, words);
const frames = computed(() => framesIn(words.value));
/** 0 is the idea. */
const index = ref(0);
const frame = computed(() => frames.value[index.value - 1]);
const atEnd = computed(() => index.value === frames.value.length);
const ideaIn = (words: Translate) =>
  isFirst ? t(`course.ideas.${lesson.id}`) : lessonWords(lesson.id, words);
const spoken = computed(() => {
  const voice = spokenOn(position.shape);
  return framesIn(voice)[index.value - 1]?.text ?? ideaIn(voice);
});

function go(by: number): void {
  index.value = Math.min(Math.max(0, index.value + by), frames.value.length);
}
useBoardKeys((intent) => !tap.value && intent.type === "move" && go(intent.columns));
watch(atEnd, () => noteExample(lesson.id));
</script>

<template>
  <FirstTapView v-if="tap" :key="tapped" :tap @onward="tapped++">
    <template #bar><slot name="bar" /></template>
  </FirstTapView>
  <BoardLayout v-else :showing="String(atEnd)">
    <template #bar><slot name="bar" /></template>
    <template #board>
      <SudokuGrid :position readonly>
        <StepDrawing v-if="frame" :step="frame.step" :stage="frame.stage" :board="position" />
      </SudokuGrid>
    </template>
    <TeacherPanel :brief="isFirst">
      <template v-if="frame">
        <p><WithPictures :text="frame.text" /></p>
        <small v-if="/r\d/.test(frame.text)" class="muted">{{ t("hints.notation") }}</small>
        <div v-if="!isPlain(lesson)" class="row legend"><LegendButton /></div>
      </template>
      <template v-else>
        <h2 v-if="!isFirst">{{ techniqueName(lesson.id, words) }}</h2>
        <p>{{ ideaIn(words) }}</p>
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
          <ReadAloud :text="spoken" />
          <button v-if="atEnd" class="button primary grow" @click="emit('onward')">
            <Target />{{ t("course.yourTurn") }}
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
