<script setup lang="ts">
import { ScanEye } from "@lucide/vue";
import { ref } from "vue";
import { t } from "../../shell/i18n.ts";
import DrawingLegend from "./DrawingLegend.vue";

const open = ref(false);
</script>

<template>
  <button class="chip" @click="open = true">
    <ScanEye :size="18" />{{ t("teacher.legend.title") }}
  </button>
  <Teleport v-if="open" to="body"><DrawingLegend @close="open = false" /></Teleport>
</template>
