<script setup lang="ts">
// A puzzle's title, author and rules. Its setter's words stay text.
import type { Shape } from "ninedots-sudoku/game";
import { clueRulesOf } from "ninedots-sudoku/paper";
import { computed } from "vue";
import { figureOf } from "../sudoku/board/glyphs.ts";
import { useSurroundings } from "../sudoku/board/surroundings.ts";

const { shape } = defineProps<{ shape: Shape }>();
const { t } = useSurroundings();
const { title, author, text } = shape.words ?? {};

const sentences = computed(() => {
  const { rules, drawnOnly, size } = shape;
  const own = rules.flatMap(({ name }) => {
    if (name === "clues") return clueRulesOf(shape).map((rule) => t(`clues.rules.${rule}`));
    if (name === "drawn") return t(`clues.drawn.${drawnOnly?.solution ? "checked" : "unchecked"}`);
    return t(name === "cages" ? "clues.rules.cages" : `guide.${name}`, { last: figureOf(size) });
  });
  return text ? [text, ...own] : own;
});

/** Most readers know a killer or a jigsaw. A setter's puzzle cannot be begun without its rules. */
const isUnusual =
  Boolean(text) || shape.rules.some(({ name }) => name === "clues" || name === "drawn");
</script>

<template>
  <p v-if="title || author" dir="auto">
    <strong>{{ title }}</strong> {{ author && t("clues.by", { author }) }}
  </p>
  <details v-if="sentences.length > 0" :open="isUnusual">
    <summary>{{ t("clues.title") }}</summary>
    <p v-for="sentence in sentences" :key="sentence" dir="auto">{{ sentence }}</p>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

details p {
  margin-top: 0.4rem;
  font-size: 0.9rem;
  white-space: pre-line;
}
</style>
