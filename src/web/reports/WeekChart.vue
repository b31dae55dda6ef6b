<script setup lang="ts">
// A bar for each week's solved puzzles. It is drawn, as a printer leaves backgrounds out.
import { computed } from "vue";
import type { ChildReport } from "../../contract/reports.ts";
import { t } from "../shell/i18n.ts";
import { shortDay } from "./words.ts";

const { weeks } = defineProps<{ weeks: ChildReport["weeks"] }>();

/** So that a first week is a bar, and no wall. */
const FEWEST_PLACES = 10;
const places = computed(() => Math.max(weeks.length, FEWEST_PLACES));
const most = computed(() => Math.max(...weeks.map(({ solved }) => solved)));
const barOf = (index: number, count: number) => ({
  x: index + 0.12,
  width: 0.76,
  y: most.value - count,
  height: count,
});
const wordsFor = ({ monday, solved, well }: ChildReport["weeks"][number]) =>
  t("reports.time.week", { day: shortDay(monday), solved, well });
</script>

<template>
  <figure class="small muted">
    <span class="scale number" aria-hidden="true">
      <span v-for="mark in [most, 0]" :key="mark">{{ mark }}</span>
    </span>
    <svg
      :viewBox="`0 0 ${places} ${most}`"
      preserveAspectRatio="none"
      role="img"
      :aria-label="weeks.map(wordsFor).join(' ')"
    >
      <g v-for="(week, index) in weeks" :key="week.monday">
        <title>{{ wordsFor(week) }}</title>
        <rect v-if="week.solved" class="rest" v-bind="barOf(index, week.solved)" />
        <rect v-if="week.well" v-bind="barOf(index, week.well)" />
      </g>
    </svg>
    <div class="row spread" :style="{ minWidth: `${(100 * weeks.length) / places}%` }">
      <span>{{ shortDay(weeks[0]!.monday) }}</span>
      <span v-if="weeks.length > 2">{{ shortDay(weeks.at(-1)!.monday) }}</span>
    </div>
    <figcaption class="row">
      <span v-for="part in ['well', 'rest']" :key="part">
        <svg viewBox="0 0 1 1" aria-hidden="true"><rect :class="part" width="1" height="1" /></svg>
        {{ t(`reports.time.${part}`) }}
      </span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.125rem 0.5rem;
}
figure > svg {
  width: 100%;
  height: 9em;
  border-bottom: 1px solid var(--line-strong);
}
.scale {
  display: grid;
  align-content: space-between;
  line-height: 1;
  text-align: end;
}
figure > .row {
  grid-column: 2;
  justify-self: start;
}
figcaption.row {
  gap: 0 1rem;
}
figcaption svg {
  width: 0.7em;
}
rect {
  fill: var(--accent);
}
.rest {
  opacity: 0.35;
}
</style>
