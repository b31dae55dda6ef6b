<script lang="ts">
import { figureOf } from "./symbols.ts";
import DigitPicture from "./DigitPicture.vue";
</script>

<script setup lang="ts">
defineProps<{ digit: number; picture: boolean }>();
</script>

<template>
  <DigitPicture v-if="picture" :digit />
  <template v-else>{{ figureOf(digit) }}</template>
</template>
