<script setup lang="ts">
defineProps<{ text?: string }>();
</script>

<template>
  <p v-if="text" class="notice bad" role="alert">{{ text }}</p>
</template>
