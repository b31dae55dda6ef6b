<script setup lang="ts">
import { MAZE_HEIGHT, MAZE_WIDTH } from "ninedots-pacman";
import { lookOf } from "./draw/looks.ts";
import { wallPath } from "./draw/maze.ts";

defineProps<{ level: number }>();
</script>

<template>
  <svg
    :viewBox="`-1 -1 ${MAZE_WIDTH + 1} ${MAZE_HEIGHT + 1}`"
    :style="{ background: lookOf(level).floor }"
    aria-hidden="true"
  >
    <path :d="wallPath(level)" :stroke="lookOf(level).edge" stroke-width="0.75" />
    <path
      :d="wallPath(level)"
      :stroke="lookOf(level).wall"
      :fill="lookOf(level).wall"
      stroke-width="0.4"
    />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  border-radius: 0.5rem;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
