<script setup lang="ts">
import { cellLines, type Kind, KINDS } from "ninedots-sudoku/game";
import { t } from "../../shell/i18n.ts";

const chosen = defineModel<Kind>({ required: true });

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
};
</script>

<template>
  <div class="kinds" role="group" :aria-label="t('sudoku.kinds.label')">
    <button
      v-for="kind in KINDS"
      :key="kind"
      :aria-pressed="kind === chosen"
      @click="chosen = kind"
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path
          :d="cellLines(ART[kind][0])"
          :transform="`scale(${12 / ART[kind][0]})`"
          class="cells"
        />
        <path :d="ART[kind][1]" />
        <path :d="ART[kind][2]" class="dashes" />
      </svg>
      {{ t(`sudoku.kinds.${kind}`) }}
    </button>
  </div>
</template>

<style scoped>
.kinds {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.125rem;
}
button {
  display: grid;
  flex: 1 0 auto;
  justify-items: center;
  gap: 0.25rem;
  min-width: 3.5rem;
  max-width: 6rem;
  padding: 0.375rem 0.25rem 0.25rem;
  border-radius: var(--radius-small);
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 700;
}
@media (max-width: 30rem) {
  button {
    min-width: 23%;
    max-width: 25%;
  }
}
[aria-pressed="true"] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 2px var(--accent);
  color: var(--accent);
}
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
