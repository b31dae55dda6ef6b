<script setup lang="ts">
import { encode } from "uqr";
import { computed } from "vue";

const props = defineProps<{ text: string; label: string }>();

const code = computed(() => encode(props.text, { border: 3 }));
const path = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join(""),
);
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label">
    <path :d="path" />
  </svg>
</template>

<style scoped>
/* Dark on white in both themes, because scanners expect that. */
svg {
  width: 11rem;
  border-radius: var(--radius-small);
  background: #fff;
  fill: #14162b;
  shape-rendering: crispEdges;
}
</style>
