<script setup lang="ts">
import type { Shape } from "ninedots-sudoku/game";
import { cageLines } from "ninedots-sudoku/paper";
import { computed } from "vue";

const { shape } = defineProps<{ shape: Shape }>();
const cages = computed(() => cageLines(shape));
</script>

<template>
  <g>
    <path :d="cages.lines" />
    <!-- Browsers will not draw type of under a pixel, so it is set large and scaled down. -->
    <g transform="scale(0.01)">
      <text v-for="({ sum, x, y }, index) in cages.sums" :key="index" :x="100 * x" :y="100 * y">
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
