<script setup lang="ts">
import PictureArt from "../../groups/PictureArt.vue";
import { PICTURES } from "./glyphs.ts";

/** Without a `size`, it is as large as the type around it. */
defineProps<{ digit: number; size?: number }>();
</script>

<template>
  <PictureArt :class="{ inline: !size }" :picture="PICTURES[digit - 1]!" :size />
</template>

<style scoped>
.inline {
  display: inline-block;
  width: 1.25em;
  height: 1.25em;
  vertical-align: -0.25em;
}
</style>
