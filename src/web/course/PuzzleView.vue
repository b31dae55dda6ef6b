<script setup lang="ts">
import { Play } from "@lucide/vue";
import { type Lesson, positionOf, startOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { techniqueName } from "../../locales/step-words.ts";
import type { GameRecord } from "../storage/records.ts";
import { placeAt, placeOf } from "../results/places.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import BoardLayout from "../sudoku/board/BoardLayout.vue";
import SudokuGrid from "../sudoku/board/SudokuGrid.vue";
import { newGame } from "../sudoku/new-game.ts";
import { addGame, listGames, pathOf } from "../sudoku/games.ts";
import TeacherPanel from "../sudoku/teacher/TeacherPanel.vue";

/** Offers the lesson's whole puzzle, or the one that is under way. */
const { lesson, puzzle } = defineProps<{ lesson: Lesson; puzzle: string }>();
const router = useRouter();

const { data: games } = useLoaded(listGames);
const origin = computed(
  () => ({ type: "lesson", id: lesson.id, title: techniqueName(lesson.id, t) }) as const,
);
const isRunning = ({ game }: GameRecord) =>
  game.status === "playing" && placeOf(game).page === placeAt(origin.value).page;
const running = computed(() => games.value?.find(isRunning)?.game);

const play = useTask(async () => {
  const known = running.value && pathOf(running.value.id);
  await router.push(
    known ?? (await addGame(newGame({ puzzle, level: null, origin: origin.value }))),
  );
});
</script>

<template>
  <BoardLayout v-if="games">
    <template #bar><slot name="bar" /></template>
    <template #board>
      <SudokuGrid :position="running ? positionOf(running) : startOf(puzzle)" readonly />
    </template>
    <TeacherPanel>
      <p>
        <strong>{{ t("course.parts.puzzle") }}</strong>
      </p>
      <p>{{ t("course.puzzleText") }}</p>
      <ProblemNotice :text="play.problem" />
      <template #actions>
        <div class="row">
          <ReadAloud :text="t('course.puzzleText')" />
          <button class="button primary grow" :disabled="play.busy" @click="play.run">
            <Play />{{ t(running ? "shell.continue" : "sudoku.playThis") }}
          </button>
        </div>
      </template>
    </TeacherPanel>
  </BoardLayout>
</template>
