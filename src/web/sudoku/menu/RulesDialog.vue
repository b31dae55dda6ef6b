<script setup lang="ts">
import { boxesOf, type Size, USUAL_SIZES, type Variant, variantOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { emptyPuzzle } from "../cells.ts";
import { draftWith, regionLetter } from "./draft-rules.ts";

const draft = defineModel<string>({ required: true });
const emit = defineEmits<{ close: [] }>();

const RULES = ["diagonals", "regions", "cages"] as const;
type Rule = (typeof RULES)[number];

const variant = computed(() => variantOf(draft.value));

/** How a rule starts out. */
const fresh = (size: Size): Pick<Variant, Rule> => ({
  diagonals: true,
  regions: boxesOf(size).map(regionLetter).join(""),
  cages: [],
});

function setRule(rule: Rule, on: boolean): void {
  draft.value = draftWith(draft.value, {
    [rule]: on ? fresh(variant.value.size)[rule] : undefined,
  });
}

function setSize(size: Size): void {
  if (size === variant.value.size) return;
  const kept = RULES.filter((rule) => variant.value[rule]).map((rule) => [rule, fresh(size)[rule]]);
  draft.value = draftWith(emptyPuzzle(size), Object.fromEntries(kept));
}
</script>

<template>
  <AppDialog :title="t('editor.title')" @close="emit('close')">
    <SegmentedControl
      :model-value="variant.size"
      :label="t('editor.size')"
      :options="USUAL_SIZES"
      :name-of="(size) => `${size}×${size}`"
      @update:model-value="setSize"
    />
    <p class="muted small">{{ t("editor.sizeHint") }}</p>
    <ToggleSwitch
      v-for="rule in RULES"
      :key="rule"
      :model-value="Boolean(variant[rule])"
      :label="t(`editor.${rule}`)"
      @update:model-value="setRule(rule, $event)"
    />
  </AppDialog>
</template>
