<script setup lang="ts">
import { t } from "../../shell/i18n.ts";
import { figureOf } from "../board/glyphs.ts";
import { regionLetter } from "./draft-rules.ts";

/** Chooses the region to paint with, from 0, and shows how many cells each has. */
const { regions, size } = defineProps<{ regions: string; size: number }>();
const chosen = defineModel<number>({ required: true });

const cellsIn = (number: number) => regions.split(regionLetter(number - 1)).length - 1;
</script>

<template>
  <p class="muted small centred">{{ t("editor.paint") }}</p>
  <div class="regions" role="group" :aria-label="t('editor.tools.regions')">
    <button
      v-for="number in size"
      :key="number"
      :aria-label="t('editor.regionKey', { number, count: cellsIn(number) })"
      :aria-pressed="chosen === number - 1"
      @click="chosen = number - 1"
    >
      {{ figureOf(number) }}
      <small :class="{ uneven: cellsIn(number) !== size }">{{ cellsIn(number) }}/{{ size }}</small>
    </button>
  </div>
</template>

<style scoped>
.regions {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
  gap: 0.375rem;
}
button {
  display: grid;
  place-content: center;
  min-height: 3rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--surface);
  font-size: 1.2rem;
  font-weight: 800;
  line-height: 1.1;
}
small {
  color: var(--muted);
  font-size: 0.7rem;
}
.uneven {
  color: var(--bad);
  text-decoration: underline;
}
[aria-pressed="true"] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 3px var(--accent);
}
</style>
