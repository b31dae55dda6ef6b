<script setup lang="ts">
// The pages on which a leader plans. They share a route, so that the app's first download lists none of their files.
import { defineAsyncComponent } from "vue";

const PAGES = {
  assign: defineAsyncComponent(() => import("./AssignPage.vue")),
  plans: defineAsyncComponent(() => import("./PlansPage.vue")),
  levels: defineAsyncComponent(() => import("./LevelsPage.vue")),
  "new-year": defineAsyncComponent(() => import("../years/NewYearPage.vue")),
  edit: defineAsyncComponent(() => import("./EditPage.vue")),
  print: defineAsyncComponent(() => import("./PrintPage.vue")),
};

defineProps<{ id: string; page: keyof typeof PAGES }>();
</script>

<template>
  <component :is="PAGES[page]" :id />
</template>
