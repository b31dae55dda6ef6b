<script setup lang="ts">
import { type BoardState, extentOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import { columnOf, rowOf } from "../cells.ts";
import { Figures, INKS } from "./figures.ts";

/** A thumbnail: a dot for each filled cell, over the lines that mark its kind. */
const { position } = defineProps<{ position: BoardState }>();

function dots(filled: (cell: number) => unknown): string {
  const { size } = position.shape;
  return [...position.digits.keys()]
    .filter(filled)
    .map((cell) => `M${columnOf(cell, size) + 0.5} ${rowOf(cell, size) + 0.5}h0`)
    .join("");
}

const LINE = { stroke: "var(--line-strong)", width: 0.15 };
const inks = { ...INKS, thinnest: 0.12, wordless: true };
const PENS = { guide: LINE, wall: LINE, outline: { ...LINE, width: 0.1 }, under: inks, over: inks };

const viewBox = computed(() => {
  const { left, top, span } = extentOf(position.shape);
  return `${-left - 0.5} ${-top - 0.5} ${span + 1} ${span + 1}`;
});
</script>

<template>
  <svg :viewBox aria-hidden="true">
    <Figures :figures="position.shape.rules.flatMap((rule) => rule.draw(PENS))" />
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
