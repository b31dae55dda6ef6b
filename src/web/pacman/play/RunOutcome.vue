<script setup lang="ts">
import { stageLabel } from "ninedots-pacman";
import { computed } from "vue";
import { useRouter } from "vue-router";
import BadgeNews from "../../badges/BadgeNews.vue";
import ChallengeButton from "../../challenges/ChallengeButton.vue";
import ResultStanding from "../../leaderboards/ResultStanding.vue";
import { boardPathOf } from "../../leaderboards/standing.ts";
import { useResult } from "../../leaderboards/use-result.ts";
import type { RunRecord } from "../../storage/records.ts";
import HandedOutOutcome from "../../results/HandedOutOutcome.vue";
import { placeAt } from "../../results/places.ts";
import { formatNumber } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import WinnerAvatar from "../../shell/WinnerAvatar.vue";
import RaceVerdict from "./RaceVerdict.vue";
import { startAgain } from "../start-run.ts";
import { useStart } from "../use-start.ts";
import { hasServer } from "../../offline/hosting.ts";

const { run } = defineProps<{ run: RunRecord }>();
const router = useRouter();
const { result, isBest } = useResult(run.id);
const score = computed(() => result.value?.score ?? run.score);

const { startLevel, gentle } = run.setup;
const again = useTask(async () => router.replace(await startAgain(run)));
const place = placeAt(run.mode);
const cleared = Boolean(place.watched) && run.level > (startLevel ?? 1);
useStart(() => void (place.handedOut || place.day ? router.push(place.page) : again.run()));
</script>

<template>
  <section class="card stack outcome">
    <WinnerAvatar v-if="cleared || isBest || gentle" class="winner" :fresh="!run.ended" />
    <div role="alert">
      <h2>{{ t(`pacman.${cleared ? "mazeCleared" : gentle ? "wellPlayed" : "gameOver"}`) }}</h2>
      <p class="final-figure">{{ formatNumber(score) }}</p>
      <p v-if="!cleared" class="muted small">
        {{ t("boards.stage", { stage: stageLabel(run.level) }) }}
      </p>
    </div>
    <RaceVerdict :run />
    <span v-if="isBest" class="badge warn">{{ t("boards.personalBest") }}</span>
    <ResultStanding v-if="result" :result />
    <p v-else-if="!place.board && !place.handedOut && !gentle" class="muted small">
      {{ t(run.rival ? "mazes.race.unranked" : "pacman.notRecorded") }}
    </p>
    <HandedOutOutcome v-if="place.handedOut" :place :won="cleared" />
    <RouterLink v-else-if="place.day" class="button primary" to="/daily">{{
      t("daily.title")
    }}</RouterLink>
    <button v-else class="button primary" :disabled="again.busy" @click="again.run">
      {{ t("pacman.again") }}
    </button>
    <ProblemNotice :text="again.problem" />
    <div v-if="result" class="row">
      <RouterLink class="button compact grow" :to="boardPathOf(result)">{{
        t(hasServer ? "boards.leaderboard" : "shell.scores")
      }}</RouterLink>
      <RouterLink class="button compact grow" :to="`/replays/${run.id}`">{{
        t("pacman.replay.title")
      }}</RouterLink>
      <ChallengeButton v-if="!place.day" class="compact grow" :from="{ runId: run.id }" />
    </div>
    <BadgeNews />
  </section>
</template>

<style scoped>
.outcome {
  gap: 0.5rem;
}
.badge,
.winner {
  justify-self: center;
}
.grow {
  flex-basis: auto;
}
</style>
