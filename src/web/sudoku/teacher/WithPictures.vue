<script setup lang="ts">
import DigitSymbol from "../board/DigitSymbol.vue";
import { nameOfDigit } from "../board/symbols.ts";
import { partsOf } from "./board-words.ts";

/** A sentence from `wordsOn`, with its pictures drawn in their places. */
defineProps<{ text: string }>();
</script>

<template>
  <template v-for="(part, index) in partsOf(text)" :key="index">
    <span v-if="typeof part === 'number'" role="img" :aria-label="nameOfDigit(part, true)"
      ><DigitSymbol :digit="part" picture
    /></span>
    <template v-else>{{ part }}</template>
  </template>
</template>
