<script setup lang="ts">
import { Check, Trash2 } from "@lucide/vue";
import { t } from "../../shell/i18n.ts";
import FigurePad from "./FigurePad.vue";
import type { CageTool } from "./use-cage-tool.ts";

const props = defineProps<{ tool: CageTool }>();
const { cells, typed, problem, canRemove, type, backspace, save, remove } = props.tool;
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
  <FigurePad
    :disabled="cells.length === 0"
    :can-erase="Boolean(typed)"
    @press="type"
    @erase="backspace"
  >
    <button
      class="button primary"
      :aria-label="t('editor.saveCage')"
      :disabled="!typed || cells.length === 0"
      @click="save"
    >
      <Check />
    </button>
  </FigurePad>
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
</style>
