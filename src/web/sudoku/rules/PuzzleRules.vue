<script setup lang="ts">
// By the board: a puzzle's author, its rules in words, and each rule's name, which opens an example.
import { BookOpenText } from "@lucide/vue";
import type { ClueName, Shape } from "ninedots-sudoku/game";
import { caveatsOf, explainedCluesOf, statedRulesOf } from "ninedots-sudoku/paper";
import { computed, defineAsyncComponent, ref } from "vue";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import { holdsEverywhere } from "./everywhere.ts";

/** With more rules than this, a phone names only those that cannot be seen on the board. */
const NAMES_ON_A_PHONE = 3;

/** `printed` is the copy that paper gets, with every word. */
const { shape, printed } = defineProps<{ shape: Shape; printed?: boolean }>();

const RuleExample = defineAsyncComponent(() => import("./RuleExample.vue"));

const words = computed(() => shape.words ?? {});
const names = computed(() => explainedCluesOf(shape));
const crowded = computed(() => names.value.length > NAMES_ON_A_PHONE);
const byline = computed(() => words.value.author && t("clues.by", { author: words.value.author }));
const drawnNote = computed(
  () => shape.drawnOnly && t(`clues.drawn.${shape.drawnOnly.solution ? "checked" : "unchecked"}`),
);
const open = ref<ClueName | "all">();
const explained = computed(() => (open.value === "all" ? names.value : [open.value!]));
</script>

<template>
  <section v-if="printed" class="printed">
    <h2 v-if="words.title" dir="auto">{{ words.title }}</h2>
    <p v-if="byline">{{ byline }}</p>
    <p v-if="words.text" class="own" dir="auto">{{ words.text }}</p>
    <p v-for="rule in statedRulesOf(shape)" :key="rule">{{ t(`clues.rules.${rule}`) }}</p>
  </section>

  <section v-else class="rules" :aria-label="t('clues.title')">
    <button v-if="words.text || byline" class="words" @click="open = 'all'">
      <BookOpenText :size="18" />
      <span class="clamped" dir="auto">
        <strong v-if="byline" :class="{ 'wide-only': words.text }">{{ byline }}</strong>
        {{ words.text }}
      </span>
    </button>
    <div v-if="names.length > 0 || drawnNote" class="names">
      <button v-if="drawnNote" class="name" @click="open = 'all'">
        {{ t("clues.drawn.name") }}
      </button>
      <button
        v-for="name in names"
        :key="name"
        class="name"
        :class="{ seen: !holdsEverywhere(name), 'wide-only': crowded && !holdsEverywhere(name) }"
        @click="open = name"
      >
        {{ t(`clues.names.${name}`) }}
      </button>
      <button v-if="crowded" class="name narrow-only" @click="open = 'all'">
        {{ t("clues.allRules") }}
      </button>
    </div>

    <AppDialog
      v-if="open"
      :title="open === 'all' ? (words.title ?? t('clues.title')) : t(`clues.names.${open}`)"
      @close="open = undefined"
    >
      <template v-if="open === 'all'">
        <p v-if="byline" class="muted own">{{ byline }}</p>
        <p v-if="words.text" class="own" dir="auto">{{ words.text }}</p>
        <p v-if="drawnNote" class="notice small">{{ drawnNote }}</p>
      </template>
      <div v-for="name in explained" :key="name" class="explained">
        <h3 v-if="open === 'all'">{{ t(`clues.names.${name}`) }}</h3>
        <p v-for="rule in [name, ...caveatsOf(name, shape)]" :key="rule">
          {{ t(`clues.rules.${rule}`) }}
        </p>
        <RuleExample :rule="name" />
      </div>
    </AppDialog>
  </section>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 0.25rem;
}
.words {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.5rem;
  min-width: 0;
  min-height: 2rem;
  padding-inline: 0.25rem;
  color: var(--muted);
  font-size: 0.8125rem;
  line-height: 1.25;
  text-align: start;
}
.words svg {
  flex: none;
}
.clamped {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.clamped strong {
  display: block;
}
.names {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.25rem;
}
.name {
  min-height: 1.875rem;
  padding-inline: 0.625rem;
  border-radius: 1rem;
  background: var(--sunken);
  color: var(--muted);
  font-size: 0.8125rem;
  font-weight: 700;
}
.own {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.explained {
  display: grid;
  gap: 0.375rem;
}
.explained svg {
  justify-self: center;
}
.printed {
  display: none;
}
.rules .wide-only {
  display: none;
}
/* A short screen needs the row for its pad, and the setter's words open the same examples. */
@media screen and (max-height: 35.99rem) {
  .words + .names :is(.seen, .narrow-only) {
    display: none;
  }
}
@media screen and (min-aspect-ratio: 5 / 4) and (min-height: 36rem) {
  .rules .wide-only {
    display: block;
  }
  .narrow-only,
  .words svg {
    display: none;
  }
  .clamped {
    font-size: 0.875rem;
    white-space: pre-line;
    -webkit-line-clamp: 7;
  }
}
@media print {
  .printed {
    display: grid;
    gap: 0.375rem;
    padding-top: 0.75cm;
    color: #000;
    font-size: 11pt;
  }
}
</style>
