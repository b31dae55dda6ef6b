<script setup lang="ts">
import { Gamepad2 } from "@lucide/vue";
import { computed } from "vue";
import ArcadeLayout from "../../pacman/ArcadeLayout.vue";
import MazeScreen from "../../pacman/MazeScreen.vue";
import { options } from "../../pacman/options.ts";
import { swipeListeners } from "../../pacman/play/controls.ts";
import DirectionPad from "../../pacman/play/DirectionPad.vue";
import SoundButton from "../../feel/SoundButton.vue";
import { claimDrag } from "../../shell/gestures.ts";
import { t } from "../../shell/i18n.ts";
import RoomBar from "../round/RoomBar.vue";
import StandingList from "../standings/StandingList.vue";
import { withOwn } from "../standings/standings.ts";
import { useOvertakes } from "../standings/use-overtakes.ts";
import { useStandings } from "../standings/use-standings.ts";
import { useRoom } from "../use-room.ts";
import { useRace } from "./use-race.ts";
import { useRivals } from "./use-rivals.ts";

const RIVAL_ALPHA = 0.5;

const { playerId, room } = useRoom();
const { game, scene, steering, timeIsUp, frame } = useRace();
const { rivals, scores } = useRivals(() => game.score);
const rows = useStandings(scores);
useOvertakes(rows);
const rank = computed(() => rows.value.find(({ member }) => member.id === playerId.value)?.rank);
const swipes = swipeListeners(steering);
scene.underlay = (pen) =>
  rivals.draw(pen, room.value.setup!, game.level, performance.now(), RIVAL_ALPHA);

const wide = matchMedia(
  "(min-aspect-ratio: 5 / 4) and (min-height: 31rem) and (min-width: 56rem)",
).matches;

/** A dialog scrolls as usual. */
const holdStill = (event: TouchEvent) =>
  (event.target as Element).closest("dialog") ?? claimDrag(event);
</script>

<template>
  <div class="race" :class="{ wide }">
    <ArcadeLayout class="run" v-on="swipes" @touchmove="holdStill">
      <template #bar>
        <RoomBar with-news>
          <button
            class="icon-button"
            :aria-label="t('pacman.pad')"
            :aria-pressed="options.pad"
            @click="options.pad = !options.pad"
          >
            <Gamepad2 :size="22" />
          </button>
          <SoundButton />
        </RoomBar>
      </template>
      <MazeScreen teaches :frame :quiet="timeIsUp">
        <template #lives>
          <template v-if="rows.length > 0">
            <dt>{{ t("rooms.place") }}</dt>
            <dd>{{ rank ?? "–" }}/{{ rows.length }}</dd></template
          >
        </template>
        <p v-if="timeIsUp" class="card up" role="status">{{ t("rooms.timeIsUp") }}</p>
      </MazeScreen>
      <template #below>
        <StandingList
          v-if="!wide"
          class="brief"
          :rows="withOwn(rows, playerId, 4)"
          :own="playerId"
          :columns="2"
        />
        <DirectionPad v-if="options.pad" :steering />
      </template>
    </ArcadeLayout>
    <StandingList v-if="wide" :rows="withOwn(rows, playerId, 10)" :own="playerId" />
  </div>
</template>

<style scoped>
.run {
  touch-action: none;
}
.wide {
  display: grid;
  grid-template-columns: minmax(0, max(36rem, 76dvh)) 17rem;
  align-items: center;
  justify-content: center;
}
.wide .run {
  width: 100%;
}
[aria-pressed="true"] {
  color: var(--accent);
}
.brief {
  font-size: 0.875rem;
}
.up {
  position: absolute;
  top: 25%;
  left: 50%;
  font-size: 1.25rem;
  font-weight: 900;
  text-align: center;
  translate: -50% 0;
}
</style>
