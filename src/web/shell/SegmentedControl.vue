<script setup lang="ts" generic="Value extends string | number">
defineProps<{ label: string; options: readonly Value[]; nameOf: (option: Value) => string }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option"
      type="button"
      :aria-pressed="option === chosen"
      @click="chosen = option"
    >
      {{ nameOf(option) }}
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  padding: 0.1875rem;
  border-radius: var(--radius-small);
  background: var(--sunken);
}
button {
  flex: 1 1 auto;
  min-height: 2.375rem;
  padding-inline: 0.5rem;
  border-radius: 0.6rem;
  color: var(--muted);
  font-size: 0.9rem;
  font-weight: 800;
  line-height: 1.1;
}
@media (max-width: 22rem) {
  button {
    padding-inline: 0.1875rem;
    font-size: 0.8125rem;
  }
}
[aria-pressed="true"] {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
