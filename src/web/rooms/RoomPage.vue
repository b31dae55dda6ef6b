<script setup lang="ts">
import { plainCode } from "../../contract/group-rules.ts";
import ScreenView from "./projector/ScreenView.vue";
import RoomView from "./RoomView.vue";

defineProps<{ code: string; screen?: string }>();
</script>

<template>
  <component :is="screen ? ScreenView : RoomView" :key="code" :code="plainCode(code) || '0'" />
</template>
