<script setup lang="ts">
import { Check, Delete, Trash2 } from "@lucide/vue";
import { t } from "../../shell/i18n.ts";
import type { CageTool } from "./use-cage-tool.ts";

const props = defineProps<{ tool: CageTool }>();
const { cells, typed, problem, canRemove, type, backspace, save, remove } = props.tool;

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
</script>

<template>
  <div class="row entry">
    <p class="grow small" :class="{ muted: cells.length === 0, problem }" role="status">
      {{
        problem ||
        (cells.length > 0
          ? t("editor.sum", { count: cells.length, sum: typed || "…" })
          : t("editor.select"))
      }}
    </p>
    <button
      v-if="canRemove"
      class="icon-button"
      :aria-label="t('editor.removeCage')"
      @click="remove"
    >
      <Trash2 :size="20" />
    </button>
  </div>
  <div class="figures" role="group" :aria-label="t('sudoku.pad')">
    <button
      v-for="figure in FIGURES"
      :key="figure"
      class="button"
      :disabled="cells.length === 0"
      @click="type(figure)"
    >
      {{ figure }}
    </button>
    <button
      class="button erase"
      :aria-label="t('sudoku.erase')"
      :disabled="!typed"
      @click="backspace"
    >
      <Delete />
    </button>
    <button
      class="button primary save"
      :aria-label="t('editor.saveCage')"
      :disabled="!typed || cells.length === 0"
      @click="save"
    >
      <Check />
    </button>
  </div>
</template>

<style scoped>
.entry {
  flex-wrap: nowrap;
  min-height: var(--tap);
  line-height: 1.2;
  text-align: center;
}
.entry p:not(.muted) {
  font-weight: 800;
}
.problem {
  color: var(--bad);
}
.figures {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.375rem;
}
.figures .button {
  min-width: 0;
  min-height: 3.25rem;
  padding: 0;
  border-radius: var(--radius-small);
  font-size: 1.4rem;
}
.erase {
  grid-area: 1 / 6;
}
.save {
  grid-area: 2 / 6;
}
</style>
