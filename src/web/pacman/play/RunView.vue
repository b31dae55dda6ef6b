<script setup lang="ts">
import { Gamepad2, Pause, Play } from "@lucide/vue";
import { useRouter } from "vue-router";
import type { RunRecord } from "../../storage/records.ts";
import { placeAt } from "../../results/places.ts";
import { confirm } from "../../shell/confirm.ts";
import GameBar from "../../shell/GameBar.vue";
import { claimDrag } from "../../shell/gestures.ts";
import { t } from "../../shell/i18n.ts";
import { useTask } from "../../shell/tasks.ts";
import ArcadeLayout from "../ArcadeLayout.vue";
import { useKeys } from "../keys.ts";
import MazeScreen from "../MazeScreen.vue";
import { options } from "../options.ts";
import { hasExpired } from "../runs.ts";
import { startAgain } from "../start-run.ts";
import SoundButton from "../../feel/SoundButton.vue";
import { swipeListeners } from "./controls.ts";
import DirectionPad from "./DirectionPad.vue";
import PracticeTools from "./PracticeTools.vue";
import RivalGap from "./RivalGap.vue";
import RunOutcome from "./RunOutcome.vue";
import TrialOutcome from "./TrialOutcome.vue";
import { useRun } from "./use-run.ts";

const props = defineProps<{ run: RunRecord }>();
const emit = defineEmits<{ stale: [] }>();

const { steering, paused, ended, frame, setPaused, end, speed, rewind, lead } = useRun(
  props.run,
  () => emit("stale"),
);
const swipes = swipeListeners(steering);
const { mode, setup, rival } = props.run;
const [place, trial] = [placeAt(mode), setup.trial];
const unranked = hasExpired(props.run) || mode.type === "race" || mode.type === "gentle";

const router = useRouter();
const restart = useTask(async () => router.replace(await startAgain(props.run)));
if (trial) useKeys({ KeyR: () => void restart.run() });

async function quit(): Promise<void> {
  const action = t("pacman.quit");
  const question = { title: action, text: t("pacman.quitWarning"), action, danger: true };
  if (!(place.board || place.oneTry) || (await confirm(question))) end();
}
</script>

<template>
  <ArcadeLayout class="run" v-on="swipes" @touchmove="paused || ended || claimDrag($event)">
    <template #bar>
      <GameBar
        :title="placeAt(mode).title!"
        :note="unranked ? t('shell.unranked') : undefined"
        :back="place.page"
      >
        <button
          class="icon-button"
          :class="{ on: options.pad }"
          :aria-label="t('pacman.pad')"
          :aria-pressed="options.pad"
          @click="options.pad = !options.pad"
        >
          <Gamepad2 :size="22" />
        </button>
        <SoundButton />
        <button
          class="icon-button"
          :disabled="Boolean(ended)"
          :aria-label="t(paused ? 'shell.resume' : 'shell.pause')"
          @click="setPaused(!paused)"
        >
          <component :is="paused ? Play : Pause" :size="22" />
        </button>
      </GameBar>
    </template>

    <MazeScreen teaches :frame :quiet="paused || Boolean(ended)">
      <TrialOutcome v-if="ended && trial" class="panel" :run="ended" />
      <RunOutcome v-else-if="ended" class="panel" :run="ended" />
      <section v-else-if="paused" class="panel card stack">
        <h2>{{ t("pacman.paused") }}</h2>
        <button class="button primary" @click="setPaused(false)">
          <Play />{{ t("pacman.resume") }}
        </button>
        <button v-if="trial" class="button" @click="restart.run">{{ t("mazes.restart") }}</button>
        <button class="button" @click="quit">{{ t("pacman.quit") }}</button>
      </section>
    </MazeScreen>

    <template #below>
      <RivalGap v-if="rival && !ended" :name="rival.name" :lead :timed="Boolean(trial)" />
      <PracticeTools
        v-if="mode.type === 'practice'"
        v-model:speed="speed"
        @rewind="rewind.tap"
        @hold="rewind.hold"
      />
      <DirectionPad v-if="options.pad" :steering />
      <p v-else class="centred muted small">
        <span class="for-touch">{{ t("pacman.swipeTip") }}</span>
        <span class="for-keys">{{ t("pacman.keysTip") }}</span>
      </p>
    </template>
  </ArcadeLayout>
</template>

<style scoped>
.run {
  touch-action: none;
}
.on {
  color: var(--accent);
}
.panel {
  position: absolute;
  top: 8%;
  left: 50%;
  width: min(90%, 19rem);
  max-height: 92%;
  overflow-y: auto;
  text-align: center;
  translate: -50% 0;
}
@media (pointer: coarse) {
  .for-keys {
    display: none;
  }
}
@media (pointer: fine), (pointer: none) {
  .for-touch {
    display: none;
  }
}
@media (max-height: 30rem) {
  .panel {
    top: 0;
    max-height: 100%;
  }
}
</style>
