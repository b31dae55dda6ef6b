<script setup lang="ts">
import type { RunRecord } from "../../storage/records.ts";
import { formatNumber, isolated } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { marginOf } from "../race.ts";
import { formatSeconds } from "../trial-time.ts";

const { run } = defineProps<{ run: RunRecord }>();
const margin = marginOf(run);

function words(margin: number): string {
  if (margin === 0) return t("mazes.race.tie");
  const { name, own } = run.rival!;
  const gap = (run.setup.trial ? formatSeconds : formatNumber)(Math.abs(margin));
  if (margin > 0) return t("mazes.race.won", { gap });
  const key = `${own ? "replayWon" : "rivalWon"}${Number.isFinite(margin) ? "By" : ""}`;
  return t(`mazes.race.${key}`, { name: isolated(name), gap });
}
</script>

<template>
  <p v-if="margin !== undefined" class="notice wraps" :class="{ good: margin > 0 }">
    <strong>{{ words(margin) }}</strong>
  </p>
</template>
