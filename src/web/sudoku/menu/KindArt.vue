<script setup lang="ts">
// A small picture of a kind of Sudoku.
import { cellLines, type Kind } from "ninedots-sudoku/game";

defineProps<{ kind: Kind }>();

const THIRDS = "M4 0v12M8 0v12M0 4h12M0 8h12";
/** Each kind in a square of 12: how many cells a side shows, its walls, and its dashed lines. */
const ART: Record<Kind, [cells: number, walls: string, dashes?: string]> = {
  classic: [9, THIRDS],
  "4x4": [4, "M6 0v12M0 6h12"],
  "6x6": [6, "M6 0v12M0 4h12M0 8h12"],
  "16x16": [16, "M3 0v12M6 0v12M9 0v12M0 3h12M0 6h12M0 9h12"],
  diagonal: [3, "M0 0l12 12M12 0L0 12"],
  jigsaw: [4, "M0 6h3V3h6V0M3 6v3h3v3M6 9V6h6"],
  killer: [3, "", "M1.2 1.2h5.6v1.6h-4v4H1.2zM9.2 1.2h1.6v5.6H5.2V5.2h4zM1.2 9.2h9.6v1.6H1.2z"],
  thermo: [3, "M1 10a1 1 0 1 0 2 0a1 1 0 1 0-2 0M2 9V6l4-4h4"],
  arrow: [3, "M.8 10a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0M3 9l7-7M7.5 2H10v2.5"],
  kropki: [
    2,
    "M5 3a1 1 0 1 0 2 0a1 1 0 1 0-2 0M2.6 6a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0M5 9a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  ],
  lines: [3, "M2 6V2h4l4 4", "M2 10h4V6l4 4"],
  greater: [2, "M5 1.5L7 3L5 4.5M7 7.5L5 9l2 1.5"],
};
</script>

<template>
  <svg viewBox="0 0 12 12" aria-hidden="true">
    <path :d="cellLines(ART[kind][0])" :transform="`scale(${12 / ART[kind][0]})`" class="cells" />
    <path :d="ART[kind][1]" />
    <path :d="ART[kind][2]" class="dashes" />
  </svg>
</template>

<style scoped>
svg {
  width: 2.25rem;
  border: 1.5px solid;
  border-radius: 0.3rem;
  background: var(--surface);
  fill: none;
  stroke: currentColor;
  stroke-width: 1.5;
}
path {
  vector-effect: non-scaling-stroke;
}
.cells {
  stroke: var(--line);
  stroke-width: 1;
}
.dashes {
  stroke-dasharray: 2 1.5;
  stroke-width: 1;
}
</style>
