<script setup lang="ts">
import RoundPodium from "./RoundPodium.vue";
import SharedBoard from "./SharedBoard.vue";
import StandingList from "./StandingList.vue";
import { useRoom } from "./use-room.ts";
import { useStandings, useVerdict } from "./use-standings.ts";

const { room, playerId } = useRoom();
const rows = useStandings();
const verdict = useVerdict(rows);
</script>

<template>
  <section class="stack results">
    <div role="status">
      <h2>{{ verdict }}</h2>
    </div>
    <RoundPodium :rows />
    <slot />
    <StandingList :rows :own="playerId" with-points />
    <SharedBoard v-if="room.round!.mode === 'together'" />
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
