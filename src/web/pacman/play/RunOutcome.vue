<script setup lang="ts">
import { stageLabel } from "ninedots-pacman";
import { computed } from "vue";
import { useRouter } from "vue-router";
import ResultStanding from "../../leaderboards/ResultStanding.vue";
import { boardPathOf } from "../../leaderboards/standing.ts";
import { useResult } from "../../leaderboards/use-result.ts";
import type { RunRecord } from "../../offline/records.ts";
import { formatNumber } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { startPractice, startRun } from "../runs.ts";
import { useStart } from "../use-start.ts";

const { run } = defineProps<{ run: RunRecord }>();
const router = useRouter();
const { result, isBest } = useResult(run.id);
const score = computed(() => result.value?.score ?? run.score);

// A stage is practised against new ghosts each time. A past day's ghosts are what makes it that day.
const { startLevel } = run.setup;
const next = () =>
  run.kind === "practice" ? startPractice(startLevel ? { startLevel } : run.setup) : startRun();
const again = useTask(async () => router.replace(await next()));
useStart(() => void (run.day ? router.push("/daily") : again.run()));
</script>

<template>
  <section class="card stack outcome">
    <div role="alert">
      <h2>{{ t("pacman.gameOver") }}</h2>
      <p class="final-figure">{{ formatNumber(score) }}</p>
      <p class="muted small">{{ t("boards.stage", { stage: stageLabel(run.level) }) }}</p>
    </div>
    <span v-if="isBest" class="badge warn">{{ t("boards.personalBest") }}</span>
    <ResultStanding v-if="result" :result />
    <p v-else-if="run.kind === 'practice'" class="muted small">{{ t("pacman.notRecorded") }}</p>
    <RouterLink v-if="run.day" class="button primary" to="/daily">{{
      t("daily.title")
    }}</RouterLink>
    <button v-else class="button primary" :disabled="again.busy" @click="again.run">
      {{ t("pacman.again") }}
    </button>
    <ProblemNotice :text="again.problem" />
    <div v-if="result" class="row">
      <RouterLink class="button compact grow" :to="boardPathOf(result)">{{
        t("boards.leaderboard")
      }}</RouterLink>
      <RouterLink class="button compact grow" :to="`/replays/${run.id}`">{{
        t("pacman.replay.title")
      }}</RouterLink>
    </div>
  </section>
</template>

<style scoped>
.outcome {
  gap: 0.5rem;
}
.badge {
  justify-self: center;
}
.grow {
  flex-basis: auto;
}
</style>
