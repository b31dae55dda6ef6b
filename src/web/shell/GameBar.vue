<script setup lang="ts">
import { ArrowLeft } from "@lucide/vue";
import { t } from "./i18n.ts";

/** The top of a page that fills the screen, in place of the app's header. */
defineProps<{ title: string; back: string }>();
</script>

<template>
  <div class="game-bar screen-only">
    <RouterLink class="icon-button" :to="back" :aria-label="t('shell.back')">
      <ArrowLeft />
    </RouterLink>
    <h1 class="grow">{{ title }}</h1>
    <slot />
  </div>
</template>

<style scoped>
.game-bar {
  display: flex;
  align-items: center;
  gap: 0.125rem;
  height: 3rem;
}
h1 {
  overflow: hidden;
  font-size: 1.125rem;
  line-height: 1.5;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
