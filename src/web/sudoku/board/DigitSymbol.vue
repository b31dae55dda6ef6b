<script setup lang="ts">
import { figureOf } from "./glyphs.ts";
import { useSurroundings } from "./surroundings.ts";

defineProps<{ digit: number; picture: boolean }>();
const { Picture } = useSurroundings();
</script>

<template>
  <component :is="Picture" v-if="picture" :digit />
  <template v-else>{{ figureOf(digit) }}</template>
</template>
