<script setup lang="ts">
import {
  MAX_TRIAL_TICKS,
  medalFor,
  MEDALS,
  medalTimes,
  numberOfTrack,
  trialMs,
} from "ninedots-pacman";
import { computed } from "vue";
import { useRouter } from "vue-router";
import BadgeNews from "../../badges/BadgeNews.vue";
import type { RunRecord } from "../../storage/records.ts";
import { placeAt } from "../../results/places.ts";
import BackLink from "../../shell/BackLink.vue";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import WinnerAvatar from "../../shell/WinnerAvatar.vue";
import MedalMark from "../MedalMark.vue";
import { startAgain } from "../start-run.ts";
import { formatSeconds, formatTrial } from "../trial-time.ts";
import { useBests, useUncounted } from "../use-bests.ts";
import { useStart } from "../use-start.ts";
import { hasServer } from "../../offline/hosting.ts";
import RaceVerdict from "./RaceVerdict.vue";

const { run } = defineProps<{ run: RunRecord }>();
const router = useRouter();
const track = run.mode.type === "trial" && run.mode.track;
const draft = !track;
const ms = trialMs(run.ticks);

const number = run.cleared && track ? numberOfTrack(track) : undefined;
const medal = number ? medalFor(number, ms) : undefined;
const next = number ? MEDALS.filter((one) => medalTimes(number)[one] < ms).pop() : undefined;

const bests = useBests();
const best = computed(() => (track ? bests.value.get(track) : undefined));
const isBest = computed(() => run.cleared && best.value?.replayId === run.id);
const uncounted = useUncounted(({ id }) => id === run.id);

const again = useTask(async () => router.replace(await startAgain(run)));
useStart(() => void again.run());
</script>

<template>
  <section class="card stack outcome">
    <MedalMark v-if="medal" class="prize" :medal :size="64" />
    <WinnerAvatar v-else-if="run.cleared" class="prize" :fresh="!run.ended" />
    <div role="alert">
      <h2>
        {{
          t(medal ? `mazes.won.${medal}` : run.cleared ? "pacman.mazeCleared" : "pacman.gameOver")
        }}
      </h2>
      <p v-if="run.cleared" class="final-figure number">{{ formatTrial(ms) }}</p>
      <p v-else-if="run.ticks >= MAX_TRIAL_TICKS" class="muted">{{ t("mazes.timeUp") }}</p>
    </div>
    <RaceVerdict :run />
    <p v-if="uncounted" class="notice">{{ uncounted }}</p>
    <span v-if="isBest" class="badge warn prize">{{ t("boards.personalBest") }}</span>
    <p v-else-if="best" class="muted small">{{ t("mazes.myBest") }}: {{ formatTrial(best.ms) }}</p>
    <p v-if="number && next" class="muted small">
      {{ t(`mazes.toWin.${next}`, { gap: formatSeconds(ms - medalTimes(number)[next]) }) }}
    </p>
    <button class="button" :class="{ primary: !draft }" :disabled="again.busy" @click="again.run">
      {{ t("pacman.again") }}
    </button>
    <ProblemNotice :text="again.problem" />
    <BackLink class="button" :class="{ primary: draft }" :to="placeAt(run.mode).page">
      {{ t(draft ? "mazes.editor.back" : hasServer ? "boards.leaderboard" : "shell.back") }}
    </BackLink>
    <BadgeNews />
  </section>
</template>

<style scoped>
.outcome {
  gap: 0.5rem;
}
.prize {
  justify-self: center;
}
</style>
