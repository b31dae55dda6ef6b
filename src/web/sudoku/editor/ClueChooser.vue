<script setup lang="ts">
// Every kind of clue that is drawn on the board, each with its picture.
import type { ClueName } from "ninedots-sudoku/game";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import { CLUE_NAMES, holdsEverywhere } from "../rules/everywhere.ts";
import RuleExample from "../rules/RuleExample.vue";

const chosen = defineModel<ClueName>({ required: true });
const emit = defineEmits<{ close: [] }>();

const rules = CLUE_NAMES.filter((rule) => !holdsEverywhere(rule));

/** The second half of the double tap that opened it must not choose. */
function choose(rule: ClueName, { detail }: MouseEvent): void {
  if (detail > 1) return;
  chosen.value = rule;
  emit("close");
}
</script>

<template>
  <AppDialog :title="t('editor.tools.clues')" @close="emit('close')">
    <div class="kinds">
      <button
        v-for="rule in rules"
        :key="rule"
        :aria-pressed="rule === chosen"
        :title="t(`clues.rules.${rule}`)"
        @click="choose(rule, $event)"
      >
        <RuleExample :rule />{{ t(`clues.names.${rule}`) }}
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  margin-inline: -0.625rem;
}
button {
  display: grid;
  align-content: start;
  gap: 0.25rem;
  padding: 0.4375rem 0.375rem;
  border-radius: var(--radius-small);
  font-size: 0.8125rem;
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
button svg {
  width: 100%;
  aspect-ratio: 5 / 2;
}
[aria-pressed="true"] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
