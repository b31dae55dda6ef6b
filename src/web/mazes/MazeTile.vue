<script setup lang="ts">
import MazeThumbnail from "../pacman/MazeThumbnail.vue";

defineProps<{ to: string; name: string; level?: number; mazes?: string[][] }>();
</script>

<template>
  <RouterLink class="maze-tile" :to>
    <MazeThumbnail :level :mazes />
    <strong
      ><bdi>{{ name }}</bdi></strong
    >
    <span class="row small muted number"><slot /></span>
  </RouterLink>
</template>

<style scoped>
.maze-tile {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.125rem;
  border-radius: 0.5rem;
  color: inherit;
  font-weight: 600;
  line-height: 1.25;
  text-decoration: none;
  overflow-wrap: anywhere;
}
strong {
  margin-top: 0.25rem;
}
.row {
  gap: 0.25rem;
}
</style>
