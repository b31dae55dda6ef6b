<script setup lang="ts">
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import WinnerAvatar from "../shell/WinnerAvatar.vue";
import EndButton from "./EndButton.vue";
import ReactionBar from "./ReactionBar.vue";
import RivalsMaze from "./RivalsMaze.vue";
import RoomBar from "./RoomBar.vue";
import RoomTally from "./RoomTally.vue";
import SharedBoard from "./SharedBoard.vue";
import StandingList from "./StandingList.vue";
import TeamProgress from "./TeamProgress.vue";
import { useOvertakes } from "./use-overtakes.ts";
import { useRivals } from "./use-rivals.ts";
import { useRoom } from "./use-room.ts";
import { useCalm, useStandings } from "./use-standings.ts";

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
      <h2>{{ unranked ? t("live.solved") : t("live.youFinished", { place: me.place }) }}</h2>
      <p class="final-figure number">{{ formatDuration(me.ms ?? 0) }}</p>
      <p class="muted small">{{ t("live.cheer") }}</p>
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
