<script setup lang="ts">
// A rule's small picture: a few cells with its clue, and digits that keep it.
import { type ClueName, cellLines, digitsOf, extentOf, shapeOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import { Figures, INKS } from "../board/figures.ts";
import { columnOf, rowOf } from "../cells.ts";
import { EXAMPLE_COLUMNS as COLUMNS, EXAMPLE_ROWS as ROWS, exampleOf } from "./examples.ts";

const { rule } = defineProps<{ rule: ClueName }>();

const example = computed(() => exampleOf(rule));
const shape = computed(() => shapeOf(example.value.puzzle));
const figures = (pens: object) => shape.value.rules.flatMap((one) => one.draw(pens));
const digits = computed(() =>
  digitsOf(example.value.puzzle).flatMap((digit, cell) =>
    digit ? { digit, x: 100 * columnOf(cell) + 50, y: 100 * rowOf(cell) + 71 } : [],
  ),
);
const crosses = computed(() =>
  example.value.crossed
    .map((cell) => `M${columnOf(cell) + 0.3} ${rowOf(cell) + 0.3}l.4 .4m0-.4l-.4 .4`)
    .join(""),
);
const viewBox = computed(() => {
  const margin = extentOf(shape.value).span - 9;
  const [left, top] = rule === "sandwich" ? [margin, 0] : [0, margin];
  return `${-left - 0.03} ${-top - 0.03} ${COLUMNS + left + 0.03} ${ROWS + top + 0.03}`;
});
</script>

<template>
  <svg :viewBox aria-hidden="true">
    <path :d="`M0 0h${COLUMNS}v${ROWS}H0z`" fill="var(--surface)" />
    <Figures :figures="figures({ under: INKS })" />
    <path :d="cellLines(9)" stroke="var(--line)" stroke-width="0.03" />
    <path d="M9 0H0V9M3 0V9" fill="none" stroke="var(--cell-frame)" stroke-width="0.06" />
    <Figures :figures="figures({ over: INKS })" />
    <path :d="crosses" stroke="var(--bad)" stroke-width="0.08" stroke-linecap="round" />
    <g transform="scale(0.01)">
      <text v-for="{ digit, x, y } in digits" :key="`${x} ${y}`" :x :y>{{ digit }}</text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 11rem;
}
g > text {
  fill: var(--accent);
  font-size: 58px;
  font-weight: 600;
  text-anchor: middle;
}
</style>
