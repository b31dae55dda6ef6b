<script setup lang="ts">
import { ref, watch } from "vue";
import { useRouter } from "vue-router";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import { startPuzzle } from "../start.ts";
import PuzzleEditor from "./PuzzleEditor.vue";

const router = useRouter();
const puzzle = ref(EMPTY_PUZZLE);
const play = useTask(async () => router.replace(await startPuzzle(puzzle.value)));
watch(puzzle, () => (play.problem = ""));
</script>

<template>
  <PuzzleEditor v-model="puzzle" :title="t('sudoku.pages.enter')">
    <ProblemNotice :text="play.problem" />
    <button class="button primary" :disabled="puzzle === EMPTY_PUZZLE" @click="play.run">
      {{ t("sudoku.playThis") }}
    </button>
  </PuzzleEditor>
</template>
