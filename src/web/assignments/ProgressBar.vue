<script setup lang="ts">
/** A segment for each item, filled by its share from 0 to 1. */
defineProps<{ shares: number[]; label: string }>();
</script>

<template>
  <span class="bar" role="img" :aria-label="label">
    <span v-for="(share, index) in shares" :key="index" :class="{ whole: share >= 1 }">
      <i :style="{ width: `${share * 100}%` }" />
    </span>
  </span>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 2px;
  width: 100%;
}

.bar > span {
  flex: 1;
  height: 0.625rem;
  overflow: hidden;
  border-radius: 0.3125rem;
  background: var(--line);
}

i {
  display: block;
  height: 100%;
  background: var(--accent);
  transition: width 0.3s;
}

.whole i {
  background: var(--good);
}
</style>
