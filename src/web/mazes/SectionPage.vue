<script setup lang="ts">
import MazesPage from "./MazesPage.vue";
import TrackPage from "./TrackPage.vue";
import TrialsPage from "./TrialsPage.vue";

/** One route for three pages, as every route adds to the app's first download. */
defineProps<{ section: string; track?: string }>();
</script>

<template>
  <TrackPage v-if="track" :key="track" :track />
  <TrialsPage v-else-if="section === 'trials'" />
  <MazesPage v-else />
</template>
