<script setup lang="ts">
import type { Picture } from "../../contract/group-rules.ts";
import { INK, SHAPES } from "./picture-shapes.ts";

/** Each has an outline of its own, so that it is known in grey print and without colour vision. */
const { picture, size = 40 } = defineProps<{ picture: Picture; size?: number }>();
</script>

<template>
  <svg viewBox="0 0 48 48" :width="size" :height="size" aria-hidden="true">
    <rect width="48" height="48" rx="12" fill="#fff6dd" />
    <g :stroke="INK" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      <path v-for="[fill, d] in SHAPES[picture]" :key="d" :fill :d />
    </g>
  </svg>
</template>
