<script setup lang="ts">
import { positionOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import SudokuGrid from "../../sudoku/board/SudokuGrid.vue";
import { useRoom } from "../use-room.ts";
import SharedMarks from "./SharedMarks.vue";
import { useInks } from "./use-inks.ts";

/** The shared board, to look at. Its parent sets `--board` to its width. */
const { room } = useRoom();
const puzzle = computed<string>((before) => room.value.puzzle ?? before!);
const log = computed(() => room.value.board.log);
const position = computed(() => positionOf({ puzzle: puzzle.value, log: log.value }));
const authorOf = useInks(puzzle, log);
</script>

<template>
  <div class="shared-board">
    <SudokuGrid :position readonly><SharedMarks :position :author-of /></SudokuGrid>
  </div>
</template>

<style scoped>
.shared-board {
  flex: none;
  justify-self: center;
  width: var(--board);
}
</style>
