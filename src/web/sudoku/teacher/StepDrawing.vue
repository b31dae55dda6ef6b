<script setup lang="ts">
import type { BoardState } from "ninedots-sudoku/game";
import {
  aroundMarks,
  CELL,
  DIGIT_HEIGHT,
  drawStep,
  drawWhere,
  type Text,
} from "ninedots-sudoku/paper";
import type { Step } from "ninedots-sudoku/variants";
import { computed, h } from "vue";
import { Figures } from "../board/figures.ts";
import { useSurroundings } from "../board/surroundings.ts";
import { PALETTE } from "./palette.ts";
import type { Stage } from "./steps.ts";

/** Lies over the board. All that it shows is also said in words. */
const { step, stage, board } = defineProps<{ step: Step; stage: Stage; board: BoardState }>();
const { shape } = board;
const { showsPictures, Picture } = useSurroundings();
/** Where to look is yellow, be it a unit or a cell. */
const LIT = { ...PALETTE, accent: PALETTE.gold };
const layers = computed(() =>
  aroundMarks(
    stage === "step" ? drawStep(step, shape, board.digits, PALETTE) : drawWhere(step, shape, LIT),
  ),
);

function picture({ digit, x, y, size: type }: Text) {
  const size = type * 1.1;
  return h(Picture!, {
    digit: digit!,
    size,
    x: x - size / 2,
    y: y - (size + type * DIGIT_HEIGHT) / 2,
  });
}
</script>

<template>
  <svg
    v-for="(figures, isOver) in layers"
    :key="isOver"
    class="layer"
    :class="isOver ? 'marked-notes' : ['drawing', stage]"
    :viewBox="`0 0 ${shape.size * CELL} ${shape.size * CELL}`"
    aria-hidden="true"
  >
    <Figures :figures :picture="showsPictures(shape) ? picture : undefined" />
  </svg>
</template>

<style scoped>
.layer {
  stroke-linejoin: round;
}
/* Hints call it yellow, so it must be plainly that. */
.drawing :deep(.base),
.drawing:not(.step) :deep(path) {
  fill-opacity: 0.24;
  stroke-width: 7;
}
</style>
