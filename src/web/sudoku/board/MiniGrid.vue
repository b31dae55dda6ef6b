<script setup lang="ts">
import type { Position } from "ninedots-sudoku/game";
import { CELLS, columnOf, rowOf } from "../cells.ts";

/** A thumbnail: a dot for each filled cell. */
const { position } = defineProps<{ position: Position }>();

const dots = (filled: (cell: number) => unknown) =>
  CELLS.filter(filled)
    .map((cell) => `M${columnOf(cell) + 1} ${rowOf(cell) + 1}h0`)
    .join("");
</script>

<template>
  <svg viewBox="0 0 10 10" aria-hidden="true">
    <path :d="dots((cell) => position.givens[cell])" stroke="var(--line-strong)" />
    <path
      :d="dots((cell) => position.digits[cell] && !position.givens[cell])"
      stroke="var(--accent)"
    />
  </svg>
</template>

<style scoped>
svg {
  width: 3.25rem;
  border-radius: 0.5rem;
  background: var(--sunken);
  stroke-width: 0.7;
  stroke-linecap: round;
}
</style>
