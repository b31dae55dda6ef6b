<script lang="ts">
import { defineAsyncComponent } from "vue";
import { figureOf } from "./symbols.ts";

const DigitPicture = defineAsyncComponent(() => import("./DigitPicture.vue"));
</script>

<script setup lang="ts">
defineProps<{ digit: number; picture: boolean }>();
</script>

<template>
  <DigitPicture v-if="picture" :digit />
  <template v-else>{{ figureOf(digit) }}</template>
</template>
