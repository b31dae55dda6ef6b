<script setup lang="ts">
// The three sizes that most people play, and all other kinds under one entry.
import { Shapes } from "@lucide/vue";
import { type Kind, KINDS } from "ninedots-sudoku/game";
import { computed, nextTick, ref, useTemplateRef } from "vue";
import { t } from "../../shell/i18n.ts";
import KindArt from "./KindArt.vue";

const chosen = defineModel<Kind>({ required: true });

const FIRST: Kind[] = ["4x4", "6x6", "classic"];
const others = KINDS.filter((kind) => !FIRST.includes(kind));
const asked = ref(false);
const all = computed(() => asked.value || others.includes(chosen.value));
const group = useTemplateRef("group");

/** The button goes, so the focus moves on to the kind that takes its place. */
async function showOthers(): Promise<void> {
  asked.value = true;
  await nextTick();
  group.value?.querySelectorAll("button")[FIRST.length]?.focus();
}
</script>

<template>
  <div ref="group" class="kinds" role="group" :aria-label="t('sudoku.kinds.label')">
    <button
      v-for="kind in all ? [...FIRST, ...others] : FIRST"
      :key="kind"
      :aria-pressed="kind === chosen"
      @click="chosen = kind"
    >
      <KindArt :kind />
      {{ t(`sudoku.kinds.${kind}`) }}
    </button>
    <button v-if="!all" @click="showOthers">
      <Shapes class="others" :stroke-width="1.5" />{{ t("sudoku.otherKinds") }}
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
