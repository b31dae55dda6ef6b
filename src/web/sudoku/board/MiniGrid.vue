<script setup lang="ts">
import { diagonalLines, type Position, regionLines } from "ninedots-sudoku/game";
import { columnOf, rowOf } from "../cells.ts";

/** A thumbnail: a dot for each filled cell, over the lines that mark its kind. */
const { position } = defineProps<{ position: Position }>();

function dots(filled: (cell: number) => unknown): string {
  const { size } = position.shape;
  return [...position.digits.keys()]
    .filter(filled)
    .map((cell) => `M${columnOf(cell, size) + 0.5} ${rowOf(cell, size) + 0.5}h0`)
    .join("");
}

function lines(): string {
  const { shape } = position;
  const cageOf = (cell: number) => shape.cages.findIndex(({ cells }) => cells.includes(cell));
  const cages = regionLines({ ...shape, regions: shape.regions.map((_, cell) => cageOf(cell)) });
  return diagonalLines(shape) + (shape.jigsaw ? regionLines(shape) : "") + cages;
}
</script>

<template>
  <svg
    :viewBox="`-0.5 -0.5 ${position.shape.size + 1} ${position.shape.size + 1}`"
    aria-hidden="true"
  >
    <path :d="lines()" stroke="var(--line-strong)" stroke-width="0.15" />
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
