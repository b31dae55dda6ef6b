<script setup lang="ts">
// A class's report, or one member's.
import ChildReport from "./ChildReport.vue";
import ClassReport from "./ClassReport.vue";

defineProps<{ id: string; playerId?: string }>();
</script>

<template>
  <ChildReport v-if="playerId" :id :key="`${id} ${playerId}`" :player-id="playerId" />
  <ClassReport v-else :id :key="id" />
</template>
