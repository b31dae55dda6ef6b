<script setup lang="ts">
import { computed } from "vue";

/**
 * A small creature that follows from a player's id. The counts of its parts share no factor, so
 * 280 ids in a row all differ, and neighbours on a class list differ in every part.
 */
const { id, size = 36 } = defineProps<{ id: number; size?: number }>();

const COLOURS = [
  ["#ff8a80", "#ffe3e0"],
  ["#4fc3d9", "#d9f4f8"],
  ["#ffc233", "#fff2cc"],
  ["#a98bf5", "#ece4ff"],
  ["#7ccb6b", "#e2f5da"],
  ["#ff9ccb", "#ffe6f2"],
  ["#7fa3ff", "#e1e9ff"],
  ["#ffa05c", "#ffe9d6"],
];
const HEAD = "M7 23a13 12 0 1 1 26 0a13 12 0 1 1-26 0z";
const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
const BODIES = [
  `${HEAD}M8 19L9 7l9 5zM22 12l9-5l1 12z`,
  HEAD + dot(11, 12, 4.5) + dot(29, 12, 4.5),
  `${HEAD}M12 14C9 1 19 0 18 13zM22 13C21 0 31 1 28 14z`,
  `M14 12h5V7h2v5h5a6 6 0 0 1 6 6v10a6 6 0 0 1-6 6H14a6 6 0 0 1-6-6V18a6 6 0 0 1 6-6z${dot(20, 6, 2.5)}`,
  "M20 4c5 6 13 11 13 19a13 12 0 0 1-26 0c0-8 8-13 13-19z",
  `${HEAD}M10 16l1-8l5 3l4-7l4 7l5-3l1 8z`,
  HEAD + dot(6, 21, 4) + dot(34, 21, 4) + dot(20, 11, 4),
];
const EYES = dot(15, 21, 1.1) + dot(25, 21, 1.1);
const FACES = [
  { filled: EYES, drawn: "M16 27q4 4 8 0" },
  { filled: "M16 26h8a4 4 0 0 1-8 0z", drawn: "M13 22q2-3 4 0M23 22q2-3 4 0" },
  { filled: dot(15, 21, 1.1), drawn: "M23 21h4M16 27q5 4 9-1" },
  { filled: EYES, drawn: "M15 27q2.5 3 5 0q2.5 3 5 0" },
  {
    filled: dot(15, 21, 0.3) + dot(25, 21, 0.3),
    drawn: `${dot(15, 21, 4)}${dot(25, 21, 4)}M19 21h2M17 29q3 2 6 0`,
  },
];

const look = computed(() => ({
  colours: COLOURS[id % COLOURS.length]!,
  body: BODIES[id % BODIES.length]!,
  face: FACES[id % FACES.length]!,
}));
</script>

<template>
  <svg viewBox="0 0 40 40" :width="size" :height="size" aria-hidden="true">
    <rect width="40" height="40" rx="13" :fill="look.colours[1]" />
    <path :d="look.body" :fill="look.colours[0]" />
    <g stroke="#1f2240" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
      <path :d="look.face.filled" fill="#1f2240" />
      <path :d="look.face.drawn" fill="none" />
    </g>
  </svg>
</template>
