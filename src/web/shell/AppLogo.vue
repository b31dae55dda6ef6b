<script setup lang="ts">
const dots = [0, 1, 2, 3, 5, 6, 7, 8].map((dot) => ({
  cx: 5 + (dot % 3) * 11,
  cy: 5 + Math.floor(dot / 3) * 11,
}));
</script>

<template>
  <svg viewBox="0 0 32 32" width="28" height="28" aria-hidden="true">
    <circle v-for="(dot, index) in dots" :key="index" v-bind="dot" r="3.2" fill="var(--accent)" />
    <path d="M16 16l4.9-3.4a6 6 0 1 0 0 6.8z" fill="#f5ae0a" />
  </svg>
</template>
