<script setup lang="ts">
import { positionOf } from "ninedots-sudoku/game";
import { shallowRef } from "vue";
import { report } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import SudokuGrid from "../../sudoku/board/SudokuGrid.vue";
import { type BoardView, solutionViewOf } from "../../sudoku/play/use-solution-view.ts";
import { useRoom } from "../use-room.ts";

/** For a racer who did not finish: the solution, beside what they had. Its parent sets `--board`. */
const { room } = useRoom();
const puzzle = room.value.puzzle!;
const view = shallowRef<BoardView>();
solutionViewOf(puzzle, positionOf({ puzzle, log: room.value.board.log })).then(
  (solved) => (view.value = solved),
  report,
);
</script>

<template>
  <div v-if="view" class="stack solution">
    <p class="muted small">{{ t("sudoku.solutionShown") }}</p>
    <SudokuGrid v-bind="view" readonly />
  </div>
</template>

<style scoped>
.solution {
  justify-self: center;
  width: var(--board);
}
</style>
