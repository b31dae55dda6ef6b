<script setup lang="ts">
import { ChartSpline } from "@lucide/vue";
import type { Game } from "ninedots-sudoku/game";
import { computed } from "vue";
import BadgeNews from "../../badges/BadgeNews.vue";
import ChallengeButton from "../../challenges/ChallengeButton.vue";
import ResultStanding from "../../leaderboards/ResultStanding.vue";
import { boardPathOf } from "../../leaderboards/standing.ts";
import { useResult } from "../../leaderboards/use-result.ts";
import { reachable } from "../../offline/api.ts";
import NextButton from "../../path/NextButton.vue";
import HandedOutOutcome from "../../results/HandedOutOutcome.vue";
import { placeOf } from "../../results/places.ts";
import { formatDuration } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { useNow } from "../../shell/lifecycle.ts";
import WinnerAvatar from "../../shell/WinnerAvatar.vue";

const { game } = defineProps<{ game: Game }>();
const place = placeOf(game);

const { result, isBest } = useResult(game.id);
const fresh = Date.now() - game.updatedAt < 5000;
const now = useNow();
// A daily is timed by the server, whose clock stops when the solution arrives.
const stillRunning = computed(() => game.daily && result.value?.delivery === "waiting");
const ms = computed(() =>
  stillRunning.value ? now.value - game.createdAt : (result.value?.ms ?? game.ms),
);
</script>

<template>
  <section class="card stack centred">
    <div class="row centred">
      <WinnerAvatar v-if="game.status === 'solved'" :fresh />
      <div role="alert">
        <h2>{{ t(game.status === "solved" ? "sudoku.solved" : "sudoku.gaveUp") }}</h2>
        <p v-if="game.status === 'solved'" class="final-figure" aria-live="off">
          {{ formatDuration(ms) }}
        </p>
      </div>
    </div>
    <span v-if="isBest && result?.board" class="badge warn">{{ t("boards.personalBest") }}</span>
    <p v-if="game.status === 'solved' && stillRunning && !reachable" class="notice warn small">
      {{ t("daily.clockRuns") }}
    </p>
    <ResultStanding v-else-if="result && game.status === 'solved' && !place.handedOut" :result />
    <p v-else-if="game.status === 'gave-up' && !game.daily" class="muted small">
      {{ t("sudoku.solutionShown") }}
    </p>
    <HandedOutOutcome v-if="place.handedOut" :place :won="game.status === 'solved'" :result />
    <div v-else class="row centred">
      <RouterLink v-if="place.day" class="button primary" to="/daily">{{
        t("daily.title")
      }}</RouterLink>
      <NextButton v-else-if="game.level" :game />
      <RouterLink v-else class="button primary" to="/menu">{{ t("sudoku.newPuzzle") }}</RouterLink>
      <RouterLink v-if="result?.board" class="button" :to="boardPathOf(result)">
        {{ t("boards.leaderboard") }}
      </RouterLink>
      <ChallengeButton v-if="game.status === 'solved' && !game.daily" :from="{ gameId: game.id }" />
    </div>
    <RouterLink v-if="game.log.length > 1" class="button" :to="`/sudoku/review/${game.id}`">
      <ChartSpline />{{ t("sudoku.reviewGame") }}
    </RouterLink>
    <BadgeNews />
  </section>
</template>

<style scoped>
.card {
  gap: 0.5rem;
}
</style>
