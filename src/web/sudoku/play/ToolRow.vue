<script setup lang="ts">
// The tools that the player's board has in view, above the pad.
import { Grip, Lightbulb, ListChecks, Pencil, Pointer, Redo2, Undo2 } from "@lucide/vue";
import { computed } from "vue";
import { t } from "../../shell/i18n.ts";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import type { Mode } from "../keys.ts";
import { options } from "./options.ts";
import ToolButton from "./ToolButton.vue";
import type { Checks } from "./use-checks.ts";
import type { Tools } from "./use-tools.ts";

const { tools, checks, modes, automatic, canUndo, canRedo } = defineProps<{
  tools: Tools;
  checks: Checks;
  modes: Mode[];
  automatic: boolean;
  canUndo: boolean;
  canRedo: boolean;
}>();
const mode = defineModel<Mode>({ required: true });
const emit = defineEmits<{ use: [tool: "undo" | "redo" | "candidates" | "hint"] }>();

/** Notes alone need only a switch. */
const manyModes = computed(() => modes.some((one) => one !== "digit" && one !== "centre"));
</script>

<template>
  <div class="tools" :class="tools.board">
    <ToolButton
      :icon="Undo2"
      :label="t('sudoku.undo')"
      :disabled="!canUndo"
      @click="emit('use', 'undo')"
    />
    <ToolButton
      v-if="tools.has('redo')"
      :icon="Redo2"
      :label="t('sudoku.redo')"
      :disabled="!canRedo"
      @click="emit('use', 'redo')"
    />
    <ToolButton
      v-if="tools.has('centre') && !manyModes"
      :icon="Pencil"
      :label="t('sudoku.modes.centre')"
      :aria-pressed="mode === 'centre'"
      @click="mode = mode === 'centre' ? 'digit' : 'centre'"
    />
    <ToolButton
      v-if="tools.has('candidates')"
      :icon="Grip"
      :label="t('sudoku.candidates')"
      :aria-pressed="automatic"
      @click="emit('use', 'candidates')"
    />
    <ToolButton
      v-if="tools.has('digitFirst')"
      :icon="Pointer"
      :label="t('sudoku.options.digitFirst')"
      :aria-pressed="options.digitFirst"
      @click="options.digitFirst = !options.digitFirst"
    />
    <ToolButton
      v-if="tools.has('check')"
      :icon="ListChecks"
      :label="t('sudoku.aids.check')"
      :aria-pressed="checks.justChecked"
      @click="checks.check"
    />
    <ToolButton
      v-if="tools.has('hint')"
      class="hint"
      :icon="Lightbulb"
      :label="t('sudoku.aids.hint')"
      @click="emit('use', 'hint')"
    />
  </div>
  <SegmentedControl
    v-if="manyModes"
    v-model="mode"
    :label="t('sudoku.modes.label')"
    :options="modes"
    :name-of="(name) => t(`sudoku.modes.${name}`)"
  />
</template>

<style scoped>
.tools {
  display: flex;
  gap: 0.125rem;
}
/* Few, so they can be large enough for a small finger. */
.simple {
  gap: 0.375rem;
}
.simple .tool {
  --icon: 1.75rem;
  align-content: center;
  padding-block: 0.375rem;
  font-size: 0.8125rem;
}
.simple .tool:not([aria-pressed="true"]) {
  background: var(--sunken);
}
.simple .tool.hint:not([aria-pressed="true"]) {
  background: var(--gold-soft);
  color: var(--gold-ink);
}
</style>
