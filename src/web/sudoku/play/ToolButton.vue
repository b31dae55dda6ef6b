<script setup lang="ts">
import type { Component } from "vue";

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button class="tool">
    <component :is="icon" />
    <span>{{ label }}</span>
  </button>
</template>

<style scoped>
.tool {
  display: grid;
  flex: 1 1 0;
  justify-items: center;
  align-content: start;
  min-width: min-content;
  min-height: 2.875rem;
  padding: 0.3rem 0.1875rem 0;
  border-radius: var(--radius-small);
  font-size: 0.6875rem;
  font-weight: 700;
  line-height: 1.15;
}
svg {
  width: var(--icon, 1.375rem);
  height: var(--icon, 1.375rem);
}
.tool[aria-pressed="true"] {
  background: var(--accent-soft);
  color: var(--accent);
}
@media (max-width: 22.5rem) {
  .tool {
    font-size: 0.625rem;
  }
}
@media (hover: hover) {
  .tool:hover:not(:disabled, [aria-pressed="true"]) {
    background: var(--sunken);
  }
}
</style>
