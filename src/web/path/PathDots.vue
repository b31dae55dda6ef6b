<script setup lang="ts">
// The way to a first 9 × 9: a dot for each win that it takes.
import { Grid3x3 } from "@lucide/vue";
import { PATH } from "ninedots-sudoku/game";
import { computed } from "vue";
import { t } from "../shell/i18n.ts";

const { step, won } = defineProps<{ step: number; won: number }>();
const winsBefore = (step: number) => PATH.slice(0, step).reduce((sum, { wins }) => sum + wins, 0);
const of = winsBefore(PATH.length - 1);
const done = computed(() => winsBefore(step) + won);
</script>

<template>
  <span class="dots" role="img" :aria-label="t('sudoku.path', { done, of })">
    <i v-for="dot in of" :key="dot" :class="{ won: dot <= done }" />
    <Grid3x3 :size="16" />
  </span>
</template>

<style scoped>
.dots {
  display: flex;
  align-items: center;
  gap: 0.2rem;
}
i {
  flex: 0 1 0.625rem;
  aspect-ratio: 1;
  border: 1.5px solid;
  border-radius: 50%;
}
.won {
  background: var(--gold);
}
</style>
