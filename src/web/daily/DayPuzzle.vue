<script setup lang="ts">
// The card of the puzzle of the day, which this device makes by itself.
import { ArrowRight, CircleCheck } from "@lucide/vue";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { mine } from "../offline/identity.ts";
import { formatDay, formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { useNow } from "../shell/lifecycle.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { engine } from "../sudoku/engine.ts";
import { openHandedOut } from "../sudoku/games.ts";
import { idOfDay } from "./day-id.ts";
import { localDay, requestOfDay } from "./day-puzzle.ts";

const router = useRouter();
const now = useNow();
const day = computed(() => localDay(now.value));
const { data: results } = useLoaded(() => mine("results"));
const result = computed(() => results.value?.find(({ id }) => id === idOfDay(day.value)));
const solved = computed(() => result.value && result.value.reason !== "gave-up");
const note = computed(() => {
  if (!result.value) return t(`sudoku.levels.${requestOfDay(day.value).level}`);
  if (!solved.value) return t("sudoku.gaveUp");
  return `${t("sudoku.solved")} · ${formatDuration(result.value.ms!)}`;
});

const play = useTask(async (day: string) => {
  const { puzzle, level } = await engine.generate(requestOfDay(day));
  await router.push(await openHandedOut({ id: idOfDay(day), puzzle, level }));
});
</script>

<template>
  <div class="stack">
    <button class="card link-row day" :aria-busy="play.busy" @click="play.run(day)">
      <span class="leaf" aria-hidden="true">
        <small>{{ formatDay(day, { month: "short" }) }}</small>
        {{ Number(day.slice(8)) }}
      </span>
      <span class="grow">
        <strong>{{ t("daily.ofTheDay") }}</strong>
        <span class="muted small">{{ note }}</span>
      </span>
      <CircleCheck v-if="solved" class="done" :size="32" />
      <ArrowRight v-else />
    </button>
    <ProblemNotice :text="play.problem" />
  </div>
</template>

<style scoped>
.stack {
  align-content: stretch;
}
.day {
  text-align: start;
}
.day:hover {
  border-color: var(--accent);
}
.leaf {
  overflow: hidden;
  width: 4rem;
  border-radius: 0.625rem;
  background: var(--gold-soft);
  font-size: 1.5rem;
  font-weight: 900;
  text-align: center;
}
.leaf small {
  display: block;
  background: var(--gold);
  color: #1f2240;
  font-size: 0.75rem;
}
strong {
  display: block;
  font-size: 1.2rem;
  line-height: 1.2;
}
.done {
  color: var(--good);
}
</style>
