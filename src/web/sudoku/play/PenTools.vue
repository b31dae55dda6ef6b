<script setup lang="ts">
import { Trash2 } from "@lucide/vue";
import { CELL_COLOURS } from "ninedots-sudoku/game";
import { t } from "../../shell/i18n.ts";
import type { Tool } from "./use-pen.ts";

defineProps<{ canClear: boolean }>();
const emit = defineEmits<{ clear: [] }>();
const tool = defineModel<Tool>({ required: true });
</script>

<template>
  <div class="pen" role="group" :aria-label="t('sudoku.modes.draw')">
    <button
      v-for="kind in ['strong', 'weak'] as const"
      :key="kind"
      :title="t(`sudoku.pen.${kind}`)"
      :aria-label="t(`sudoku.pen.${kind}`)"
      :aria-pressed="tool === kind"
      @click="tool = kind"
    >
      <svg viewBox="0 0 24 24" width="24"><path :class="kind" d="M3 21L21 3" /></svg>
    </button>
    <button
      v-for="colour in CELL_COLOURS"
      :key="colour"
      :title="t(`sudoku.colours.${colour}`)"
      :aria-label="t(`sudoku.colours.${colour}`)"
      :aria-pressed="tool === colour"
      @click="tool = colour"
    >
      <i :style="{ background: `var(--spot-${colour})` }" />
    </button>
    <button
      :title="t('sudoku.pen.clear')"
      :aria-label="t('sudoku.pen.clear')"
      :disabled="!canClear"
      @click="emit('clear')"
    >
      <Trash2 :size="20" />
    </button>
  </div>
</template>

<style scoped>
.pen {
  display: flex;
}
button {
  display: grid;
  flex: 1;
  place-items: center;
  height: 2.25rem;
  border-radius: 0.6rem;
  color: var(--muted);
}
[aria-pressed="true"] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 2px var(--accent);
}
i {
  width: 1.25rem;
  height: 1.25rem;
  border: 1px solid var(--ink);
  border-radius: 50%;
}
path {
  stroke: var(--bad);
  stroke-width: 3;
}
.weak {
  stroke: var(--hue-blue);
  stroke-dasharray: 5 4;
}
</style>
