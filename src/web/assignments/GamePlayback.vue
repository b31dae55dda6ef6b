<script setup lang="ts">
import type { Game } from "ninedots-sudoku/game";
import BoardLayout from "../sudoku/board/BoardLayout.vue";
import PlaybackBar from "../sudoku/board/PlaybackBar.vue";
import SudokuGrid from "../sudoku/board/SudokuGrid.vue";
import { usePicturesIn } from "../sudoku/board/symbols.ts";
import { usePlayback } from "../sudoku/board/use-playback.ts";

/** Someone's board with its wrong digits marked, now or after any of their moves. */
const { game, solution } = defineProps<{ game: Game; solution: string }>();

usePicturesIn(() => game.pictures && game.id);
const playback = usePlayback(
  () => game,
  () => solution,
);
</script>

<template>
  <BoardLayout>
    <template #bar><slot name="bar" /></template>
    <template #board>
      <SudokuGrid v-bind="playback.board.value" :show-peers="false" readonly />
    </template>
    <div class="card stack">
      <PlaybackBar :playback />
      <slot />
    </div>
  </BoardLayout>
</template>
