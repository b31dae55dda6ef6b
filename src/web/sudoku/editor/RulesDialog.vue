<script setup lang="ts">
// A draft's size, which rules it has, and its setter's words.
import { type ClueName, LONGEST, type Size, SIZES, variantOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { CLUE_NAMES, holdsEverywhere } from "../rules/everywhere.ts";
import { draftWith, emptyDraft, hasBoxes, plainRegions } from "./draft-rules.ts";
import type { Draft } from "./use-draft.ts";

const { draft } = defineProps<{ draft: Draft; withWords?: boolean }>();
const emit = defineEmits<{ close: [] }>();
const { puzzle, amend } = draft;

const RULES = ["diagonals", "regions", "cages", "clues"] as const;
type Rule = (typeof RULES)[number];

const variant = computed(() => variantOf(puzzle.value));
const hadEverywhere = variant.value.clues?.some(({ rule }) => holdsEverywhere(rule));

/** How a rule starts out. */
const fresh = (size: Size) => ({
  diagonals: true,
  regions: plainRegions(size),
  cages: [],
  clues: [],
});

function setRule(rule: Rule, on: boolean): void {
  puzzle.value = draftWith(puzzle.value, {
    [rule]: on ? fresh(variant.value.size)[rule] : undefined,
  });
}

const size = computed({
  get: () => variant.value.size,
  set(next) {
    const { title, author, text, size } = variant.value;
    // Regions that were there only for lack of boxes do not go along.
    const kept = RULES.filter(
      (rule) => variant.value[rule] && (rule !== "regions" || hasBoxes(size)),
    );
    const rules = Object.fromEntries(kept.map((rule) => [rule, fresh(next)[rule]]));
    puzzle.value = draftWith(emptyDraft(next), { ...rules, title, author, text });
  },
});

function setEverywhere(rule: ClueName, on: boolean): void {
  const others = variant.value.clues!.filter((clue) => clue.rule !== rule);
  puzzle.value = draftWith(puzzle.value, { clues: on ? [...others, { rule }] : others });
}

/** Each key is kept at once, and all that is typed in one go is one step to undo. */
let [before, typed] = ["", ""];
function setWords(name: keyof typeof LONGEST, { target }: Event): void {
  const next = draftWith(puzzle.value, { [name]: (target as HTMLInputElement).value });
  if (puzzle.value !== typed) before = puzzle.value;
  if (puzzle.value === before) puzzle.value = next;
  else amend(next);
  typed = next;
}
</script>

<template>
  <AppDialog :title="t('editor.title')" @close="emit('close')">
    <label class="field">
      {{ t("editor.size") }}
      <select v-model="size" class="input">
        <option v-for="one in SIZES" :key="one" :value="one">{{ `${one} × ${one}` }}</option>
      </select>
      <small>{{ t("editor.sizeHint") }}</small>
    </label>
    <div>
      <ToggleSwitch
        v-for="rule in RULES"
        :key="rule"
        :model-value="Boolean(variant[rule])"
        :label="t(`editor.${rule}`)"
        :disabled="rule === 'regions' && !hasBoxes(size)"
        @update:model-value="setRule(rule, $event)"
      />
    </div>
    <details v-if="variant.clues" :open="hadEverywhere">
      <summary>{{ t("editor.everywhere") }}</summary>
      <ToggleSwitch
        v-for="rule in CLUE_NAMES.filter(holdsEverywhere)"
        :key="rule"
        :model-value="variant.clues.some((clue) => clue.rule === rule)"
        :label="t(`clues.names.${rule}`)"
        :hint="t(`clues.rules.${rule}`)"
        @update:model-value="setEverywhere(rule, $event)"
      />
    </details>
    <details v-if="withWords">
      <summary>{{ t("editor.words.all") }}</summary>
      <div class="stack">
        <label v-for="(most, name) in LONGEST" :key="name" class="field">
          {{ t(`editor.words.${name}`) }}
          <component
            :is="name === 'text' ? 'textarea' : 'input'"
            class="input"
            dir="auto"
            :rows="name === 'text' ? 4 : undefined"
            :maxlength="most"
            :value="variant[name] ?? ''"
            @input="setWords(name, $event)"
          />
        </label>
      </div>
    </details>
  </AppDialog>
</template>

<style scoped>
summary {
  padding-block: 0.5rem;
  font-weight: 700;
  cursor: pointer;
}
details .switch {
  margin-block: 0.375rem;
}
</style>
