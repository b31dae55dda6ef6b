<script setup lang="ts">
import { shapeOf } from "ninedots-sudoku/game";
import { onScopeDispose } from "vue";
import { syncNow } from "../offline/sync.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { Refusal } from "../shell/errors.ts";
import GameBar from "../shell/GameBar.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { stopThinking, teacher } from "../sudoku/engine.ts";
import { loadGame, pathOf } from "../sudoku/games.ts";
import { runningGamesOf } from "../sudoku/start.ts";
import ReviewView from "./ReviewView.vue";

const props = defineProps<{ id: string }>();

const { data: reviewed, problem } = useLoaded(async () => {
  const { id } = props;
  const game = ((await loadGame(id)) ?? (await syncNow().then(() => loadGame(id))))?.game;
  if (!game) throw new Refusal(t("errors.game-not-found"));
  if (shapeOf(game.puzzle).drawnOnly) throw new Refusal(t("sudoku.unplayable.drawn"));
  // The same puzzle may be a daily whose attempt is still open.
  const isOpenDaily = (await runningGamesOf(game.puzzle)).some(({ daily }) => daily);
  if (game.status === "playing" || isOpenDaily) throw new Refusal(t("review.notOver"));
  return { game, review: await teacher.review(game), rating: await teacher.rate(game.puzzle) };
});
onScopeDispose(stopThinking);
</script>

<template>
  <ReviewView v-if="reviewed" :key="reviewed.game.id" v-bind="reviewed" />
  <DeadEnd v-else-if="problem" :title="problem" back="/menu" />
  <div v-else class="page narrow">
    <GameBar :title="t('sudoku.pages.review')" :back="pathOf(id)" />
    <p class="empty" role="status">{{ t("hints.thinking") }}</p>
  </div>
</template>
