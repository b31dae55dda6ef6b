<script setup lang="ts">
import { computed } from "vue";
import { t } from "../shell/i18n.ts";
import type { OwnWork } from "./own-work.ts";
import ProgressBar from "./ProgressBar.vue";

const { work } = defineProps<{ work: OwnWork }>();
const done = computed(() => work.items.filter((item) => item.done).length);
</script>

<template>
  <ProgressBar
    :shares="work.items.map((item) => Number(item.done))"
    :label="t('assignments.doneOf', { done, of: work.count })"
  />
</template>
