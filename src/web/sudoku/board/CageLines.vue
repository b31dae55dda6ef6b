<script setup lang="ts">
import { outlineOf, type Shape } from "ninedots-sudoku/game";
import { computed } from "vue";
import { columnOf, rowOf } from "../cells.ts";

/** Each cage's dashed line, with its sum in a gap at its first corner. */
const { shape } = defineProps<{ shape: Shape }>();

const INSET = 0.08;
const cages = computed(() =>
  shape.cages.map(({ sum, cells }) => {
    const first = Math.min(...cells);
    const [x, y] = [columnOf(first, shape.size), rowOf(first, shape.size)];
    return { sum, x, y, width: 0.1 + 0.15 * String(sum).length };
  }),
);
const lines = computed(() =>
  shape.cages
    .flatMap(({ cells }, index) =>
      outlineOf(cells, shape.size, INSET).map(([first, ...rest], loop) => {
        if (loop > 0) return `M${[first, ...rest].join("L")}z`;
        const { x, y, width } = cages.value[index]!;
        return `M${x + width} ${y + INSET}L${rest.join("L")}L${x + INSET} ${y + 0.33}`;
      }),
    )
    .join(""),
);
</script>

<template>
  <g>
    <path :d="lines" />
    <!-- Browsers will not draw type of under a pixel, so it is set large and scaled down. -->
    <g transform="scale(0.01)">
      <text v-for="({ sum, x, y }, index) in cages" :key="index" :x="100 * x + 6" :y="100 * y + 26">
        {{ sum }}
      </text>
    </g>
  </g>
</template>

<style scoped>
path {
  fill: none;
  stroke: var(--muted);
  stroke-dasharray: 0.08 0.06;
  stroke-width: 0.026;
}
text {
  fill: var(--ink);
  font-size: 26px;
  font-weight: 800;
  letter-spacing: -0.5px;
}
@media (forced-colors: active) {
  path {
    stroke: CanvasText;
  }
  text {
    fill: CanvasText;
  }
}
</style>
