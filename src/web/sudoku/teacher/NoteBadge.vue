<script setup lang="ts">
import { NOTE_OUTLINES, NOTE_RADIUS } from "ninedots-sudoku/paper";
import DigitPicture from "../board/DigitPicture.vue";
import { figureOf } from "../board/symbols.ts";

/** A candidate in its role, around the origin. */
defineProps<{ digit: number; role: string; picture?: boolean }>();
</script>

<template>
  <g class="note" :class="role">
    <path v-if="NOTE_OUTLINES[role]" class="outline" :d="NOTE_OUTLINES[role]" />
    <circle v-else class="outline" :r="NOTE_RADIUS + (role === 'placed' ? 4 : 0)" />
    <DigitPicture v-if="picture" :digit x="-13" y="-13" :size="26" />
    <text v-else y="9.5">{{ figureOf(digit) }}</text>
    <path v-if="role === 'struck' || role === 'blocked'" class="strike" d="M-14 14L14-14" />
  </g>
</template>

<style scoped src="./drawing.css"></style>
