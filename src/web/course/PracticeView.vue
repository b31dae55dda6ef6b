<script setup lang="ts">
import { ChevronRight, Lightbulb } from "@lucide/vue";
import type { Exercise } from "ninedots-sudoku/course";
import { digitsIn, digitsOf, type Lesson } from "ninedots-sudoku/game";
import { needsCandidates } from "ninedots-sudoku/game";
import { computed, ref, shallowRef, useTemplateRef } from "vue";
import { lessonWords, lookWords, stepWords, type Translate } from "../../locales/step-words.ts";
import { t } from "../shell/i18n.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import BoardLayout from "../sudoku/board/BoardLayout.vue";
import DigitSymbol from "../sudoku/board/DigitSymbol.vue";
import { useSelection } from "../sudoku/board/selection.ts";
import SudokuGrid from "../sudoku/board/SudokuGrid.vue";
import { nameOfDigit, showsPictures, usePicturesIn } from "../sudoku/board/symbols.ts";
import { useBoardKeys } from "../sudoku/board/use-keys.ts";
import { digitsUpTo } from "../sudoku/cells.ts";
import { spokenOn, wordsOn } from "../sudoku/teacher/board-words.ts";
import StepDrawing from "../sudoku/teacher/StepDrawing.vue";
import { cellOf, type Stage } from "../sudoku/teacher/steps.ts";
import StepText from "../sudoku/teacher/StepText.vue";
import TeacherPanel from "../sudoku/teacher/TeacherPanel.vue";
import WithPictures from "../sudoku/teacher/WithPictures.vue";
import { boardOf } from "./exercise-board.ts";
import { plainFramesOf } from "../sudoku/teacher/frames.ts";
import { isPlain } from "./plain.ts";
import { noteFind, noteMiss } from "./progress.ts";

/** One position, in which any instance of the lesson's technique is a right answer. */
const {
  lesson,
  exercise,
  withHelp = true,
} = defineProps<{
  lesson: Lesson;
  exercise: Exercise;
  withHelp?: boolean;
  /** In place of "New position". */
  nextLabel?: string;
}>();
const emit = defineEmits<{ another: []; found: []; slip: []; help: [] }>();

const step = shallowRef(exercise.step);
const placing = exercise.step.placements.length > 0;
const position = boardOf(exercise);
const { shape } = position;

const grid = useTemplateRef("grid");
const { cells, cursor, pick, move } = useSelection(() => shape.size);
const stage = ref<Stage>();
const verdict = ref<"found" | "elsewhere" | "wrong">();
let missed = false;

const choices = computed(() => {
  if (cells.value.length === 0 || position.digits[cursor.value] || stage.value === "step")
    return [];
  const noted = digitsIn(position.centre[cursor.value]!);
  return needsCandidates(exercise.step) ? noted : digitsUpTo(shape.size);
});

const isFirst = lesson.chapter === "start";
usePicturesIn(() => lesson.kind === "4x4" && "practice");
const task = isFirst ? "course.firstTask" : placing ? "course.place" : "course.strike";

function explain(words: Translate): string {
  if (isPlain(lesson))
    return plainFramesOf(step.value, words).find((one) => one.stage === stage.value)!.text;
  return (stage.value === "step" ? stepWords : lookWords)(step.value, words);
}
const spoken = computed(() =>
  [verdict.value && t(`course.${verdict.value}`), stage.value ? explain(spokenOn(shape)) : t(task)]
    .filter(Boolean)
    .join(" "),
);

function miss(): void {
  if (!missed) noteMiss(lesson.id);
  missed = true;
}

function answer(digit: number): void {
  if (!choices.value.includes(digit)) return;
  const instance = [exercise.step, ...exercise.instances].find(({ placements, eliminations }) =>
    [...placements, ...eliminations].some(
      (mark) => cellOf(mark, shape.size) === cursor.value && mark.digit === digit,
    ),
  );
  if (instance) {
    [step.value, verdict.value, stage.value] = [instance, "found", "step"];
    if (!missed) noteFind(lesson.id);
    return emit("found");
  }
  const isTrue = placing === (digitsOf(exercise.solution)[cursor.value] === digit);
  verdict.value = isTrue ? "elsewhere" : "wrong";
  if (isTrue) return;
  miss();
  emit("slip");
}

function help(): void {
  [verdict.value, stage.value] = [undefined, stage.value ? "step" : "where"];
  // Being told where to look is a nudge, and only being shown the step a miss.
  if (stage.value === "step") miss();
  emit("help");
}

useBoardKeys(
  (intent) => {
    if (intent.type === "enter") answer(intent.digit);
    if (intent.type !== "move") return;
    move(intent.rows, intent.columns, false);
    grid.value?.focus(cursor.value);
  },
  () => shape.size,
);
</script>

<template>
  <BoardLayout :showing="stage">
    <template #bar><slot name="bar" /></template>
    <template #board>
      <SudokuGrid
        ref="grid"
        :position
        :selection="stage === 'step' ? [] : cells"
        :cursor
        :show-peers="isFirst"
        @pick="pick($event, 'only')"
        @focus-cell="pick($event, 'only')"
      >
        <StepDrawing v-if="stage" :step :stage :board="position" />
      </SudokuGrid>
    </template>
    <TeacherPanel :brief="isFirst">
      <p
        v-if="verdict"
        class="notice small"
        :class="{ good: verdict === 'found', bad: verdict === 'wrong' }"
      >
        {{ t(`course.${verdict}`) }}
      </p>
      <p v-if="stage && isPlain(lesson)"><WithPictures :text="explain(wordsOn(shape))" /></p>
      <StepText v-else-if="stage" :step :stage :shape in-lesson />
      <template v-else>
        <p>
          <strong>{{ t(task) }}</strong>
        </p>
        <p v-if="!isFirst">{{ lessonWords(lesson.id, wordsOn(shape)) }}</p>
      </template>
      <template #actions>
        <div v-if="choices.length > 0" class="choices" role="group" :aria-label="t('sudoku.pad')">
          <button
            v-for="digit in choices"
            :key="digit"
            class="button"
            :aria-label="nameOfDigit(digit, showsPictures(shape))"
            @click="answer(digit)"
          >
            <DigitSymbol :digit :picture="showsPictures(shape)" />
          </button>
        </div>
        <div class="row">
          <ReadAloud :text="spoken" />
          <button v-if="withHelp && stage !== 'step'" class="button grow" @click="help">
            <Lightbulb v-if="isFirst" />{{ t(stage ? "hints.actions.technique" : "hints.where") }}
          </button>
          <button
            class="button grow"
            :class="{ primary: stage === 'step' }"
            @click="emit('another')"
          >
            {{ nextLabel ?? t("course.another") }}<ChevronRight v-if="isFirst" />
          </button>
          <slot v-if="stage === 'step'" name="onward" />
        </div>
      </template>
    </TeacherPanel>
  </BoardLayout>
</template>

<style scoped>
.choices {
  display: flex;
  gap: 0.25rem;
}
.choices .button {
  flex: 1;
  padding: 0;
  background: var(--accent-soft);
  color: var(--accent);
  font-size: 1.25rem;
}
</style>
