<script setup lang="ts">
import { formatDuration } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import WinnerAvatar from "../../shell/WinnerAvatar.vue";
import RivalsMaze from "../pacman/RivalsMaze.vue";
import { useRivals } from "../pacman/use-rivals.ts";
import RoomTally from "../standings/RoomTally.vue";
import StandingList from "../standings/StandingList.vue";
import { useOvertakes } from "../standings/use-overtakes.ts";
import { useCalm, useStandings } from "../standings/use-standings.ts";
import SharedBoard from "../sudoku/SharedBoard.vue";
import TeamProgress from "../sudoku/TeamProgress.vue";
import { useRoom } from "../use-room.ts";
import EndButton from "./EndButton.vue";
import ReactionBar from "./ReactionBar.vue";
import RoomBar from "./RoomBar.vue";

const FRESH_MS = 5000;

/** A round, for someone who only watches or has finished. */
const { room, me, now, unranked } = useRoom();
const { mode, startsAt } = room.value.round!;
const race = mode === "pacman" ? useRivals() : undefined;
const live = useStandings(race?.scores);
const rows = useCalm(live);
useOvertakes(live);
/** Not when the page is opened again later. */
const fresh = now() - startsAt - (me.value.ms ?? 0) < FRESH_MS;
</script>

<template>
  <div class="page narrow watch">
    <div class="bar"><RoomBar /></div>
    <section v-if="me.place" class="card stack centred" role="status">
      <WinnerAvatar :fresh :size="48" />
      <h2>{{ unranked ? t("rooms.solved") : t("rooms.youFinished", { place: me.place }) }}</h2>
      <p class="final-figure number">{{ formatDuration(me.ms ?? 0) }}</p>
      <p class="muted small">{{ t("rooms.cheer") }}</p>
    </section>
    <template v-if="mode === 'together'"><SharedBoard /><TeamProgress /></template>
    <RivalsMaze v-else-if="race" :rivals="race.rivals" />
    <ReactionBar />
    <EndButton />
    <RoomTally :scores="race?.scores.value" />
    <StandingList :rows :own="me.id" />
  </div>
</template>

<style scoped>
.watch {
  --board: min(100vw - 2rem, 30rem);
  gap: 0.875rem;
  padding-top: 0;
}
.bar {
  margin-inline: -0.625rem;
}
.card {
  gap: 0.25rem;
}
</style>
