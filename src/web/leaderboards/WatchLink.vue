<script setup lang="ts">
import { CirclePlay } from "@lucide/vue";
import { t } from "../shell/i18n.ts";

defineProps<{ id: string; name: string }>();
</script>

<template>
  <RouterLink
    class="icon-button"
    :to="`/replays/${id}`"
    :aria-label="t('boards.watch', { name })"
    :title="t('boards.watch', { name })"
  >
    <CirclePlay />
  </RouterLink>
</template>

<style scoped>
a {
  width: 2.25rem;
  height: 2.25rem;
  color: var(--accent);
}
</style>
