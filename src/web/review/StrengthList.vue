<script setup lang="ts">
import { type Game, shapeOf } from "ninedots-sudoku/game";
import { computed, onScopeDispose } from "vue";
import { techniqueName } from "../../locales/step-words.ts";
import { pathOfPart } from "../course/parts.ts";
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded } from "../shell/tasks.ts";
import { stopThinking, teacher } from "../sudoku/engine.ts";
import { listGames } from "../sudoku/games.ts";
import ShareBars from "./ShareBars.vue";

const GAMES = 20;

const { data: records } = useLoaded(listGames);
// A sync rewrites games that have not changed, which is no reason to go through them again.
const games = computed<Game[]>((before) => {
  const all = records.value?.map(({ game }) => game) ?? [];
  const latest = all
    .filter(({ status, puzzle }) => status !== "playing" && !shapeOf(puzzle).drawnOnly)
    .slice(0, GAMES);
  const idsOf = (list: Game[]) => list.map(({ id }) => id).join();
  return before && idsOf(before) === idsOf(latest) ? before : latest;
});
const { data: strengths, problem } = useLoaded(async () =>
  games.value.length > 0 ? teacher.strengths(games.value) : undefined,
);
onScopeDispose(stopThinking);

const rows = computed(() =>
  strengths.value?.map(({ lesson, found, missed, usualMs }) => ({
    name: techniqueName(lesson, t),
    to: pathOfPart(lesson),
    share: found / (found + missed),
    figure: t("review.foundOf", { found, of: found + missed }),
    note: usualMs > 0 ? t("review.usually", { time: formatDuration(usualMs) }) : undefined,
  })),
);
</script>

<template>
  <section v-if="games.length > 0" class="card stack">
    <h2>{{ t("review.strengths") }}</h2>
    <p class="muted small">{{ t("review.strengthsText", { count: games.length }) }}</p>
    <ShareBars v-if="rows" :rows />
    <ProblemNotice v-else-if="problem" :text="problem" />
    <p v-else class="muted" role="status">{{ t("hints.thinking") }}</p>
  </section>
</template>
