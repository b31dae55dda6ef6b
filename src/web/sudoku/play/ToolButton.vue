<script setup lang="ts">
import type { Component } from "vue";

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button class="tool">
    <component :is="icon" :size="22" />
    <span>{{ label }}</span>
  </button>
</template>

<style scoped>
.tool {
  display: grid;
  flex: 1 1 auto;
  justify-items: center;
  align-content: center;
  min-width: 0;
  min-height: 2.875rem;
  padding-inline: 0.125rem;
  border-radius: var(--radius-small);
  font-size: 0.6875rem;
  font-weight: 700;
  line-height: 1.15;
}
.tool[aria-pressed="true"] {
  background: var(--accent-soft);
  color: var(--accent);
}
@media (hover: hover) {
  .tool:hover:not(:disabled, [aria-pressed="true"]) {
    background: var(--sunken);
  }
}
</style>
