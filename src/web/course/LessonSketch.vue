<script setup lang="ts">
import { SKETCHES } from "ninedots-sudoku/course";
import type { LessonId } from "ninedots-sudoku/game";
import { computed } from "vue";

/** A lesson's worked example at the size of an icon. */
const { lesson } = defineProps<{ lesson: LessonId }>();

const drawn = computed(() => {
  const { size, areas, pattern, placed, struck, links } = SKETCHES[lesson];
  const at = (cell: number) => [cell % size, Math.floor(cell / size)] as const;
  const each = (cells: number[], path: string) =>
    cells.map((cell) => `M${at(cell)}${path}`).join("");
  const height = Math.floor(Math.sqrt(size));
  const walls = (step: number) =>
    [...Array(size / step - 1).keys()].map((i) => (i + 1) * step - 0.5);
  const box = ([first, last]: number[]) => {
    const [[left, top], [right, bottom]] = [at(first!), at(last!)];
    return `M${left - 0.5} ${top - 0.5}H${right + 0.5}V${bottom + 0.5}H${left - 0.5}z`;
  };
  return {
    size,
    areas: areas.map(box).join(""),
    walls: [
      ...walls(height).map((y) => `M-0.5 ${y}h${size}`),
      ...walls(size / height).map((x) => `M${x} -0.5v${size}`),
    ].join(""),
    links: links.map((ends) => `M${ends.map(at).join("L")}`).join(""),
    pattern: each(pattern, "h0"),
    placed: each(placed, "h0"),
    struck: each(
      struck.filter((cell) => !pattern.includes(cell)),
      "m-.28-.28l.56.56m0-.56l-.56.56",
    ),
  };
});
</script>

<template>
  <svg :viewBox="`-0.5 -0.5 ${drawn.size} ${drawn.size}`" aria-hidden="true">
    <path :d="drawn.areas" fill="var(--gold-soft)" />
    <path :d="drawn.walls" stroke="var(--line-strong)" :stroke-width="drawn.size / 130" />
    <path :d="drawn.links" stroke="var(--ink)" stroke-width="0.13" />
    <path :d="drawn.pattern" stroke="var(--accent)" stroke-width="0.68" />
    <path :d="drawn.placed" stroke="var(--good)" stroke-width="0.85" />
    <path :d="drawn.struck" stroke="var(--bad)" stroke-width="0.2" />
  </svg>
</template>

<style scoped>
svg {
  width: 4.5rem;
  border: 1px solid var(--line-strong);
  border-radius: 0.5rem;
  background: var(--surface);
  fill: none;
  stroke-linecap: round;
}
</style>
