<script setup lang="ts">
// The three sizes that most people play, the other kinds under one entry, and those with clues under one more.
import { Shapes, Spline } from "@lucide/vue";
import { hasClues, type Kind, KINDS } from "ninedots-sudoku/game";
import { computed, nextTick, ref, useTemplateRef } from "vue";
import { t } from "../../shell/i18n.ts";
import KindArt from "./KindArt.vue";

const chosen = defineModel<Kind>({ required: true });

const FIRST: Kind[] = ["4x4", "6x6", "classic"];
/** Each entry opens the next of these. */
const TIERS = [
  FIRST,
  KINDS.filter((kind) => !FIRST.includes(kind) && !hasClues(kind)),
  KINDS.filter(hasClues),
];
const asked = ref(0);
const last = computed(() =>
  Math.max(
    asked.value,
    TIERS.findIndex((kinds) => kinds.includes(chosen.value)),
  ),
);
const shown = computed(() => TIERS.slice(0, last.value + 1).flat());
const group = useTemplateRef("group");

/** The button goes, so the focus moves on to the kind that takes its place. */
async function showMore(): Promise<void> {
  const { length } = shown.value;
  asked.value = last.value + 1;
  await nextTick();
  group.value?.querySelectorAll("button")[length]?.focus();
}
</script>

<template>
  <div ref="group" class="kinds" role="group" :aria-label="t('sudoku.kinds.label')">
    <button
      v-for="kind in shown"
      :key="kind"
      :aria-pressed="kind === chosen"
      @click="chosen = kind"
    >
      <KindArt :kind />
      {{ t(`sudoku.kinds.${kind}`) }}
    </button>
    <button v-if="last < TIERS.length - 1" @click="showMore">
      <component :is="last ? Spline : Shapes" class="others" :stroke-width="1.5" />
      {{ t(last ? "sudoku.withClues" : "sudoku.otherKinds") }}
    </button>
  </div>
</template>

<style scoped>
.kinds {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.125rem;
}
button {
  display: grid;
  flex: 1 0 auto;
  align-content: start;
  justify-items: center;
  gap: 0.25rem;
  min-width: 3.5rem;
  max-width: 6rem;
  padding: 0.375rem 0.25rem 0.25rem;
  border-radius: var(--radius-small);
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 700;
}
@media (max-width: 30rem) {
  button {
    min-width: 23%;
    max-width: 25%;
  }
}
@media (max-width: 22rem) {
  button {
    padding-inline: 0;
    font-size: 0.6875rem;
  }
}
[aria-pressed="true"] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 2px var(--accent);
  color: var(--accent);
}
.others {
  width: 2.25rem;
  height: 2.25rem;
  padding: 0.2rem;
}
</style>
