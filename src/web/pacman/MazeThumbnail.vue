<script setup lang="ts">
import { MAZE_HEIGHT, MAZE_WIDTH } from "ninedots-pacman";
import { computed } from "vue";
import { artOf } from "./draw/art.ts";
import { wallPath } from "./draw/maze.ts";

/** A level of the ten mazes, or of those given. */
const { level = 1, mazes = undefined } = defineProps<{ level?: number; mazes?: string[][] }>();
const art = computed(() => artOf({ mazes }, level));
const walls = computed(() => wallPath(art.value.rows));
</script>

<template>
  <svg
    :viewBox="`-1 -1 ${MAZE_WIDTH + 1} ${MAZE_HEIGHT + 1}`"
    :style="{ background: art.look.floor }"
    aria-hidden="true"
  >
    <path :d="walls" :stroke="art.look.edge" stroke-width="0.75" />
    <path :d="walls" :stroke="art.look.wall" :fill="art.look.wall" stroke-width="0.4" />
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
