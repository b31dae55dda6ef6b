<script setup lang="ts">
import { computed, ref } from "vue";
import { t } from "../../shell/i18n.ts";
import RaceSolution from "../sudoku/RaceSolution.vue";
import SharedBoard from "../sudoku/SharedBoard.vue";
import { useRoom } from "../use-room.ts";
import { figureOf } from "../words.ts";
import LostPlay from "./LostPlay.vue";
import OverallLeaders from "./OverallLeaders.vue";
import RoomTally from "./RoomTally.vue";
import RoundPodium from "./RoundPodium.vue";
import StandingList from "./StandingList.vue";
import { withOwn } from "./standings.ts";
import { useStandings, useVerdict } from "./use-standings.ts";

const MOST_LISTED = 6;

const { room, me, playerId, unranked } = useRoom();
const rows = useStandings();
const verdict = useVerdict(rows);
const whole = ref(false);
const listed = computed(() =>
  withOwn(rows.value, playerId.value, whole.value ? Infinity : MOST_LISTED),
);
const own = computed(() => me.value.score && { member: me.value, count: me.value.score });
const unfinished = computed(() => me.value.place !== null && me.value.ms === null);
</script>

<template>
  <section class="stack results">
    <div role="status">
      <h2>{{ verdict }}</h2>
    </div>
    <LostPlay />
    <RoundPodium :rows />
    <RoomTally />
    <p v-if="unranked && own" class="centred">
      {{ t("rooms.ownResult", { result: figureOf(own, room.round!.mode) }) }}
    </p>
    <slot />
    <StandingList :rows="listed" :own="playerId" with-points />
    <button v-if="listed.length < rows.length" class="button compact" @click="whole = true">
      {{ t("rooms.showAll", { count: rows.length }) }}
    </button>
    <OverallLeaders />
    <SharedBoard v-if="room.round!.mode === 'together'" />
    <RaceSolution v-else-if="room.round!.mode === 'race' && unfinished" />
  </section>
</template>

<style scoped>
.results {
  --board: min(100vw - 2rem, 22rem);
}
h2 {
  font-size: 1.6rem;
  text-align: center;
}
</style>
