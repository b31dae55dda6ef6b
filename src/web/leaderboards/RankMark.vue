<script setup lang="ts">
defineProps<{ rank?: number }>();
</script>

<template>
  <span class="rank number" :class="`place-${rank}`">{{ rank ?? "–" }}</span>
</template>

<style scoped>
.rank {
  display: grid;
  flex: none;
  place-items: center;
  min-width: 1.875rem;
  height: 1.875rem;
  border-radius: 1rem;
  color: var(--muted);
  font-size: 0.9rem;
  font-weight: 800;
}
:is(.place-1, .place-2, .place-3) {
  background: var(--gold);
  color: #1f2240;
}
.place-2 {
  background: #d3d7e3;
}
.place-3 {
  background: #eab78e;
}
</style>
