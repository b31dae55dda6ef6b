<script setup lang="ts">
import type { Game } from "ninedots-sudoku/game";
import { useRouter } from "vue-router";
import ResultStanding from "../../leaderboards/ResultStanding.vue";
import { useResult } from "../../leaderboards/use-result.ts";
import { formatDuration } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { useTask } from "../../shell/tasks.ts";
import { startGenerated } from "../start.ts";

const { game } = defineProps<{ game: Game }>();
const router = useRouter();

const { result, isBest } = useResult(game.id);
const another = useTask(async () => router.push(await startGenerated({ level: game.level! })));
</script>

<template>
  <section class="card stack centred">
    <div role="alert">
      <h2>{{ t(game.status === "solved" ? "sudoku.solved" : "sudoku.gaveUp") }}</h2>
      <p v-if="game.status === 'solved'" class="final-figure">
        {{ formatDuration(result?.ms ?? game.ms) }}
      </p>
    </div>
    <span v-if="isBest" class="badge warn">{{ t("boards.personalBest") }}</span>
    <ResultStanding v-if="result && game.status === 'solved'" :result />
    <p v-else-if="game.status === 'gave-up' && !game.daily" class="muted small">
      {{ t("sudoku.solutionShown") }}
    </p>
    <div class="row centred">
      <RouterLink v-if="game.daily" class="button primary" to="/daily">{{
        t("daily.title")
      }}</RouterLink>
      <button
        v-else-if="game.level"
        class="button primary"
        :disabled="another.busy"
        @click="another.run"
      >
        {{ t("sudoku.newPuzzle") }}
      </button>
      <RouterLink v-else class="button primary" to="/menu">{{ t("sudoku.newPuzzle") }}</RouterLink>
      <RouterLink v-if="result?.board" class="button" :to="`/leaderboards/${result.board}`">
        {{ t("boards.leaderboard") }}
      </RouterLink>
    </div>
  </section>
</template>

<style scoped>
.card {
  gap: 0.5rem;
}
</style>
