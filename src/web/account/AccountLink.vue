<script setup lang="ts">
import { useRoute } from "vue-router";

/** A link to signing up or in that brings the player back here afterwards. */
defineProps<{ page: "login" | "register" }>();
const route = useRoute();
</script>

<template>
  <RouterLink :to="{ path: `/user/${page}`, query: { next: route.fullPath } }"><slot /></RouterLink>
</template>
