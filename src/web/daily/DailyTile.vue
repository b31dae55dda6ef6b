<script setup lang="ts">
import { Ghost, Grid3x3 } from "@lucide/vue";
import { computed } from "vue";
import { useRouter } from "vue-router";
import type { DailyOverview } from "../../contract/daily.ts";
import { figureOf } from "../leaderboards/standing.ts";
import { account } from "../offline/identity.ts";
import { t } from "../shell/i18n.ts";
import { confirmStart, startDailyPacman, startDailySudoku } from "./start.ts";

const { game, daily } = defineProps<{ game: "sudoku" | "pacman"; daily: DailyOverview }>();
const router = useRouter();

const attempt = computed(() => daily[game]);
const name = computed(() => t(`boards.${game}-daily`));
const figure = computed(() =>
  figureOf(game === "sudoku" ? { ms: daily.sudoku.ms ?? 0 } : { score: daily.pacman.score ?? 0 }),
);

async function play(): Promise<void> {
  if (attempt.value.state === "new" && !(await confirmStart(name.value, game))) return;
  await router.push(
    await (game === "sudoku" ? startDailySudoku() : startDailyPacman(daily.pacman.runId)),
  );
}
</script>

<template>
  <div class="tile">
    <h3>
      <component :is="game === 'sudoku' ? Grid3x3 : Ghost" :size="18" />{{ t(`shell.${game}`) }}
    </h3>
    <p class="muted small">
      {{ game === "sudoku" ? t(`sudoku.levels.${daily.sudoku.level}`) : t("daily.threeLives") }}
    </p>
    <RouterLink
      v-if="attempt.state === 'finished'"
      class="result"
      :to="`/leaderboards/${game}-daily`"
    >
      <strong class="number">{{ figure }}</strong>
      <small v-if="attempt.rank">{{ t("daily.place", attempt) }}</small>
      <small v-else-if="game === 'sudoku' && daily.sudoku.reason">{{ t("daily.tooFast") }}</small>
    </RouterLink>
    <RouterLink
      v-else-if="attempt.state === 'closed'"
      class="result"
      :to="`/leaderboards/${game}-daily`"
    >
      <small>{{ t("daily.closed") }}</small>
    </RouterLink>
    <button v-else-if="account" class="button gold" @click="play">
      {{ t(attempt.state === "open" ? "shell.continue" : "shell.play") }}
      <span class="visually-hidden">{{ name }}</span>
    </button>
  </div>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  grid-template-rows: auto 1fr;
  padding: 0.75rem;
  border-radius: var(--radius-small);
  background: var(--page);
}
h3 {
  display: flex;
  align-items: center;
  gap: 0.375rem;
}
.button,
.result {
  margin-top: 0.5rem;
}
.button {
  padding-inline: 0.25rem;
}
.result {
  display: grid;
  line-height: 1.2;
  text-decoration: none;
}
.result strong {
  font-size: 1.5rem;
}
</style>
