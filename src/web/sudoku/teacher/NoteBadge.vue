<script setup lang="ts">
import DigitPicture from "../board/DigitPicture.vue";
import { figureOf } from "../board/symbols.ts";
import { NOTE_RADIUS } from "./geometry.ts";

/** A candidate in its role, around the origin. */
defineProps<{ digit: number; role: string; picture?: boolean }>();

/** Each colour has an outline of its own, for eyes that cannot tell them apart. */
const OUTLINES: Record<string, string> = {
  "colour-2": "M-14-14h28v28h-28z",
  "colour-3": "M0-19L19 0L0 19L-19 0z",
  "colour-4": "M0-18L17-5L11 16h-22L-17-5z",
};
</script>

<template>
  <g class="note" :class="role">
    <path v-if="OUTLINES[role]" class="outline" :d="OUTLINES[role]" />
    <circle v-else class="outline" :r="NOTE_RADIUS + (role === 'placed' ? 4 : 0)" />
    <DigitPicture v-if="picture" :digit x="-13" y="-13" :size="26" />
    <text v-else y="9.5">{{ figureOf(digit) }}</text>
    <path v-if="role === 'struck' || role === 'blocked'" class="strike" d="M-14 14L14-14" />
  </g>
</template>

<style scoped src="./drawing.css"></style>
