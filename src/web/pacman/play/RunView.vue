<script setup lang="ts">
import { Gamepad2, Pause, Play } from "@lucide/vue";
import { computed } from "vue";
import type { RunRecord } from "../../offline/records.ts";
import { confirm } from "../../shell/confirm.ts";
import GameBar from "../../shell/GameBar.vue";
import { claimDrag } from "../../shell/gestures.ts";
import { t } from "../../shell/i18n.ts";
import { pageOfOrigin, titleOfOrigin } from "../../shell/origins.ts";
import ArcadeLayout from "../ArcadeLayout.vue";
import MazeScreen from "../MazeScreen.vue";
import { options } from "../options.ts";
import { hasExpired } from "../runs.ts";
import SoundButton from "../SoundButton.vue";
import { swipeListeners } from "./controls.ts";
import DirectionPad from "./DirectionPad.vue";
import RunOutcome from "./RunOutcome.vue";
import { useRun } from "./use-run.ts";

const props = defineProps<{ run: RunRecord }>();
const emit = defineEmits<{ stale: [] }>();

const { steering, paused, ended, frame, setPaused, end } = useRun(props.run, () => emit("stale"));
const swipes = swipeListeners(steering);
const { origin } = props.run;
const title = computed(() =>
  origin
    ? titleOfOrigin(origin)
    : t(
        props.run.kind === "practice"
          ? "pacman.practice"
          : props.run.day
            ? "boards.pacman-daily"
            : "shell.pacman",
      ),
);
const expired = hasExpired(props.run);

async function quit(): Promise<void> {
  const action = t("pacman.quit");
  const question = { title: action, text: t("pacman.quitWarning"), action, danger: true };
  const costsNothing = props.run.kind === "practice" && origin?.type !== "challenge";
  if (costsNothing || (await confirm(question))) end();
}
</script>

<template>
  <ArcadeLayout class="run" v-on="swipes" @touchmove="paused || ended || claimDrag($event)">
    <template #bar>
      <GameBar
        :title
        :note="expired ? t('shell.unranked') : undefined"
        :back="origin ? pageOfOrigin(origin) : run.day ? '/daily' : '/pacman'"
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

    <MazeScreen :frame :quiet="paused || Boolean(ended)">
      <RunOutcome v-if="ended" class="panel" :run="ended" />
      <section v-else-if="paused" class="panel card stack">
        <h2>{{ t("pacman.paused") }}</h2>
        <button class="button primary" @click="setPaused(false)">
          <Play />{{ t("pacman.resume") }}
        </button>
        <button class="button" @click="quit">{{ t("pacman.quit") }}</button>
      </section>
    </MazeScreen>

    <template #below>
      <DirectionPad v-if="options.pad" :steering />
      <p v-else class="tip muted small">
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
  text-align: center;
  translate: -50% 0;
}
.tip {
  text-align: center;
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
  }
}
</style>
