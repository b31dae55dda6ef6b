<script setup lang="ts">
import { Pause, Play } from "@lucide/vue";
import { digitsOf, type Game, positionOf } from "ninedots-sudoku/game";
import { computed, ref } from "vue";
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { useInterval } from "../shell/lifecycle.ts";
import BoardLayout from "../sudoku/board/BoardLayout.vue";
import SudokuGrid from "../sudoku/board/SudokuGrid.vue";

/** Someone's board with its wrong digits marked, now or after any of their moves. */
const { game, solution } = defineProps<{ game: Game; solution: string }>();

const STEP_MS = 350;
/** How many entries are shown. Undefined follows the game as it goes on. */
const chosen = ref<number>();
const playing = ref(false);
const shown = computed(() => Math.min(chosen.value ?? Infinity, game.log.length));
const last = computed(() => game.log[shown.value - 1]);
const time = computed(() =>
  formatDuration(chosen.value === undefined ? game.ms : (last.value?.ms ?? 0)),
);

const position = computed(() => positionOf({ ...game, log: game.log.slice(0, shown.value) }));
const marks = computed(() => {
  const right = digitsOf(solution);
  return position.value.digits.map((digit, cell) =>
    digit && digit !== right[cell] ? "wrong" : undefined,
  );
});
const touched = computed(() =>
  last.value && "cells" in last.value.move ? last.value.move.cells : [],
);

function seek(to: number): void {
  chosen.value = to < game.log.length ? to : undefined;
  if (chosen.value === undefined) playing.value = false;
}

function toggle(): void {
  playing.value = !playing.value;
  if (playing.value) chosen.value ??= 0;
}
useInterval(STEP_MS, () => playing.value && seek(shown.value + 1));
</script>

<template>
  <BoardLayout>
    <template #bar><slot name="bar" /></template>
    <template #board>
      <SudokuGrid :position :marks :selection="touched" :show-peers="false" readonly />
    </template>
    <div class="card stack">
      <div class="row">
        <button
          class="icon-button"
          :aria-label="t(playing ? 'shell.pause' : 'assignments.playBack')"
          @click="toggle"
        >
          <component :is="playing ? Pause : Play" />
        </button>
        <input
          class="grow"
          type="range"
          min="0"
          :max="game.log.length"
          :value="shown"
          :aria-label="t('pacman.replay.position')"
          :aria-valuetext="time"
          @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
        />
        <span class="small number">{{ time }}</span>
      </div>
      <slot />
    </div>
  </BoardLayout>
</template>
