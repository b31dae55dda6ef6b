<script setup lang="ts">
import type { RoomMode } from "../../contract/room-rules.ts";

defineProps<{ mode: RoomMode }>();

const COLOURS = ["#ffc233", "#5eead4", "#ff8a80"];
const CELLS = [0, 2, -1, -1, 1, 0, 2, -1, 1];
</script>

<template>
  <svg viewBox="0 0 64 48" aria-hidden="true">
    <rect width="64" height="48" rx="10" :fill="mode === 'pacman' ? '#1b1d4d' : '#4144c4'" />
    <g v-if="mode === 'race'" stroke-linecap="round">
      <g
        v-for="(length, lane) in [38, 20, 29]"
        :key="lane"
        :transform="`translate(9 ${12 + 12 * lane})`"
      >
        <path :d="`M0 0h${length}`" :stroke="COLOURS[lane]" stroke-width="3" opacity="0.55" />
        <circle :cx="length" r="4.5" :fill="COLOURS[lane]" />
      </g>
      <path
        d="M55 6v36M58 9v33"
        stroke="#fff"
        stroke-width="3"
        stroke-dasharray="3"
        stroke-linecap="butt"
      />
    </g>
    <template v-else-if="mode === 'together'">
      <rect
        v-for="(colour, cell) in CELLS"
        :key="cell"
        :x="14.5 + 12 * (cell % 3)"
        :y="6.5 + 12 * Math.floor(cell / 3)"
        width="11"
        height="11"
        rx="2.5"
        :fill="COLOURS[colour] ?? '#7275de'"
      />
    </template>
    <g v-else>
      <path
        v-for="(place, index) in ['37 24', '15 14', '19 35']"
        :key="index"
        d="M0 0l7.5-4.8a9 9 0 1 0 0 9.6z"
        :transform="`translate(${place}) scale(${index ? 0.8 : 1.15})`"
        :fill="COLOURS[index]"
        :opacity="index ? 0.7 : 1"
      />
      <circle v-for="cx in [49, 57]" :key="cx" :cx cy="24" r="1.8" fill="#fff3c4" />
    </g>
  </svg>
</template>
