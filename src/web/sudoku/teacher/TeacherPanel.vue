<script setup lang="ts">
import { t } from "../../shell/i18n.ts";
</script>

<template>
  <div class="panel">
    <section
      class="card words"
      tabindex="0"
      aria-live="polite"
      :aria-label="t('hints.explanation')"
    >
      <slot />
    </section>
    <slot name="actions" />
  </div>
</template>

<style scoped>
/* The words scroll by themselves, so that the board and the buttons stay where they are. */
.panel {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.375rem;
  max-height: 32rem;
}
.words {
  display: grid;
  flex: 1 1 0;
  align-content: start;
  gap: 0.25rem;
  min-height: 5.5rem;
  overflow-y: auto;
  padding: 0.75rem 0.875rem;
  box-shadow: none;
  font-size: 0.95rem;
  line-height: 1.35;
}
</style>
