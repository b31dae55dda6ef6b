<script setup lang="ts">
// A row that unfolds a list, which is not loaded until then.
import { ChevronDown } from "@lucide/vue";
import { ref } from "vue";

const { unfolded = false } = defineProps<{ label: string; note: string; unfolded?: boolean }>();
const open = ref(unfolded);
</script>

<template>
  <div class="fold">
    <button class="menu-item" :aria-expanded="open" @click="open = !open">
      <slot name="icon" />
      <span class="grow">{{ label }}</span>
      <span class="muted small">{{ note }}</span>
      <ChevronDown :class="{ open }" />
    </button>
    <slot v-if="open" />
  </div>
</template>

<style scoped>
.fold {
  margin-top: 0.25rem;
  padding-top: 0.25rem;
  border-top: 1px solid var(--line);
}
.open {
  rotate: 180deg;
}
</style>
