<script setup lang="ts">
import type { Medal } from "ninedots-pacman";
import { t } from "../shell/i18n.ts";

const { medal, size = 28 } = defineProps<{ medal: Medal; size?: number }>();

/** The number of dots tells them apart too. */
const LOOKS = {
  gold: { face: "#ffc233", rim: "#b97d00", dots: [12, 16, 20] },
  silver: { face: "#dfe3ee", rim: "#7f869c", dots: [14, 18] },
  bronze: { face: "#e5a877", rim: "#96562a", dots: [16] },
};
</script>

<template>
  <svg
    viewBox="0 0 32 32"
    :width="size"
    :height="size"
    role="img"
    :aria-label="t(`mazes.medals.${medal}`)"
  >
    <path d="M6 1h7l6 12h-7z" fill="#4144c4" />
    <path d="M26 1h-7l-6 12h7z" fill="#8f94ff" />
    <circle
      cx="16"
      cy="20.5"
      r="9.6"
      :fill="LOOKS[medal].face"
      :stroke="LOOKS[medal].rim"
      stroke-width="1.8"
    />
    <circle
      v-for="cx in LOOKS[medal].dots"
      :key="cx"
      :cx
      cy="20.5"
      r="1.5"
      :fill="LOOKS[medal].rim"
    />
  </svg>
</template>
