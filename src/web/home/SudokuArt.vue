<script setup lang="ts">
const DIGITS = [
  [-1, 0, 4],
  [0, 1, 3],
  [1, 0, 8],
  [2, 2, 1],
  [3, 0, 2],
  [4, 2, 7],
  [5, 0, 6],
  [6, 1, 5],
  [7, 2, 2],
  [0, -1, 1],
  [4, -1, 5],
  [1, 3, 6],
  [5, 3, 3],
] as const;
const lines = (places: number[]) => places.map((at) => `M${at} -9V9M-9 ${at - 2}H16`).join("");
</script>

<template>
  <svg viewBox="0 0 280 122.5" aria-hidden="true">
    <g transform="scale(40)">
      <rect x="3" y="1" width="1" height="1" fill="#ffc233" />
      <path :d="lines([-2, 0, 1, 3, 4, 6, 7, 9])" stroke="#7275de" stroke-width="0.025" />
      <path d="M2-9V9M5-9V9M-1-9V9M8-9V9M-9 0H16M-9 3H16" stroke="#c9cbfb" stroke-width="0.05" />
    </g>
    <text
      v-for="([x, y, digit], index) in DIGITS"
      :key="index"
      :x="x * 40 + 20"
      :y="y * 40 + 29"
      fill="#fff"
    >
      {{ digit }}
    </text>
    <text x="140" y="69" fill="#1f2240">{{ 9 }}</text>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  background: #4144c4;
  font-size: 26px;
  font-weight: 800;
  text-anchor: middle;
}
</style>
