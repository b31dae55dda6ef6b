<script setup lang="ts">
// What a reader must know about a report that is not whole, or not fresh.
import { REPORTED_ASSIGNMENTS } from "../../contract/report-rules.ts";
import { t } from "../shell/i18n.ts";

defineProps<{ report: { partial: boolean; reviewing: boolean }; problem?: string }>();
</script>

<template>
  <p v-if="problem" class="notice warn screen-only" role="status">{{ problem }}</p>
  <p v-if="report.reviewing" class="notice small" role="status">{{ t("reports.reviewing") }}</p>
  <p v-if="report.partial" class="muted small">
    {{ t("reports.partial", { count: REPORTED_ASSIGNMENTS }) }}
  </p>
</template>
