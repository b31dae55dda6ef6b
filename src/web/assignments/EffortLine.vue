<script setup lang="ts">
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";

defineProps<{ effort: { ms: number; hints: number; slips: number }; score?: number | null }>();
</script>

<template>
  <span class="muted small number">
    {{ formatDuration(effort.ms) }} ·
    <template v-if="typeof score === 'number'">{{
      t("assignments.points", { count: score })
    }}</template>
    <template v-else>
      {{ t("assignments.hintCount", { count: effort.hints }) }} ·
      {{ t("assignments.slipCount", { count: effort.slips }) }}
    </template>
  </span>
</template>
