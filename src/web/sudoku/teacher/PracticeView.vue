<script setup lang="ts">
import type { Practice, Step } from "ninedots-sudoku";
import { digitsIn, digitsOf, maskOf, startOf } from "ninedots-sudoku/game";
import { computed, ref, shallowRef, useTemplateRef } from "vue";
import { lessonWords, techniqueName } from "../../../locales/step-words.ts";
import GameBar from "../../shell/GameBar.vue";
import { t } from "../../shell/i18n.ts";
import BoardLayout from "../board/BoardLayout.vue";
import { useSelection } from "../board/selection.ts";
import SudokuGrid from "../board/SudokuGrid.vue";
import { useBoardKeys } from "../board/use-keys.ts";
import { DIGITS } from "../cells.ts";
import StepDrawing from "./StepDrawing.vue";
import { boardFor, cellOf, needsCandidates, type Stage } from "./steps.ts";
import StepText from "./StepText.vue";
import TeacherPanel from "./TeacherPanel.vue";

/** Any of the `instances` is a right answer. */
const {
  practice,
  instances,
  back = "/sudoku/learn",
  withHelp = true,
} = defineProps<{
  practice: Practice;
  instances: Step[];
  back?: string;
  note?: string;
  withHelp?: boolean;
  /** In place of "New position". */
  nextLabel?: string;
}>();
const emit = defineEmits<{ another: []; found: []; slip: []; help: [] }>();

const step = shallowRef(practice.step);
const placing = practice.step.placements.length > 0;
const position = boardFor(
  {
    ...startOf(practice.puzzle),
    digits: digitsOf(practice.digits),
    centre: practice.notes.map(maskOf),
  },
  practice.step,
);

const grid = useTemplateRef("grid");
const { cells, cursor, pick, move } = useSelection();
const stage = ref<Stage>();
const verdict = ref<"found" | "elsewhere" | "wrong">();

const choices = computed(() => {
  if (cells.value.length === 0 || position.digits[cursor.value] || stage.value === "step")
    return [];
  return needsCandidates(practice.step) ? digitsIn(position.centre[cursor.value]!) : DIGITS;
});

function answer(digit: number): void {
  if (!choices.value.includes(digit)) return;
  const instance = [practice.step, ...instances].find(({ placements, eliminations }) =>
    [...placements, ...eliminations].some(
      (mark) => cellOf(mark) === cursor.value && mark.digit === digit,
    ),
  );
  const isTrue = placing === (practice.solution[cursor.value] === String(digit));
  if (instance) [step.value, verdict.value, stage.value] = [instance, "found", "step"];
  else verdict.value = isTrue ? "elsewhere" : "wrong";
  if (instance) emit("found");
  else if (!isTrue) emit("slip");
}

function help(): void {
  [verdict.value, stage.value] = [undefined, stage.value ? "step" : "where"];
  emit("help");
}

useBoardKeys((intent) => {
  if (intent.type === "enter") answer(intent.digit);
  if (intent.type !== "move") return;
  move(intent.rows, intent.columns, false);
  grid.value?.focus(cursor.value);
});
</script>

<template>
  <BoardLayout :showing="stage">
    <template #bar><GameBar :title="techniqueName(step.technique, t)" :back :note /></template>
    <template #board>
      <SudokuGrid
        ref="grid"
        :position
        :selection="stage === 'step' ? [] : cells"
        :cursor
        :show-peers="false"
        @pick="pick($event, 'only')"
        @focus-cell="pick($event, 'only')"
      >
        <StepDrawing v-if="stage" :step :stage />
      </SudokuGrid>
    </template>
    <TeacherPanel>
      <p
        v-if="verdict"
        class="notice small"
        :class="{ good: verdict === 'found', bad: verdict === 'wrong' }"
      >
        {{ t(`hints.learn.${verdict}`) }}
      </p>
      <StepText v-if="stage" :step :stage />
      <template v-else>
        <p>
          <strong>{{ t(placing ? "hints.learn.place" : "hints.learn.strike") }}</strong>
        </p>
        <p>{{ lessonWords(step.technique, t) }}</p>
      </template>
      <template #actions>
        <div v-if="choices.length > 0" class="choices" role="group" :aria-label="t('sudoku.pad')">
          <button v-for="digit in choices" :key="digit" class="button" @click="answer(digit)">
            {{ digit }}
          </button>
        </div>
        <div class="row">
          <button v-if="withHelp && stage !== 'step'" class="button grow" @click="help">
            {{ t(stage ? "hints.actions.technique" : "hints.where") }}
          </button>
          <button
            class="button grow"
            :class="{ primary: stage === 'step' }"
            @click="emit('another')"
          >
            {{ nextLabel ?? t("hints.learn.another") }}
          </button>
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
