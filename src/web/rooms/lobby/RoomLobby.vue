<script setup lang="ts">
import ReactionBar from "../round/ReactionBar.vue";
import RoomBar from "../round/RoomBar.vue";
import RoundResults from "../standings/RoundResults.vue";
import { useRoom } from "../use-room.ts";
import InviteCard from "./InviteCard.vue";
import LatestFaces from "./LatestFaces.vue";
import NextRound from "./NextRound.vue";
import RoomMembers from "./RoomMembers.vue";
import StartButton from "./StartButton.vue";

/** Before the first round, and after each. */
const { room } = useRoom();
</script>

<template>
  <div class="page lobby">
    <div class="bar"><RoomBar /></div>
    <div class="columns">
      <RoundResults v-if="room.state === 'over'"><ReactionBar /><StartButton /></RoundResults>
      <div v-else class="stack">
        <InviteCard class="card" />
        <LatestFaces />
        <StartButton />
        <NextRound />
      </div>
      <div class="stack">
        <NextRound v-if="room.state === 'over'" />
        <ReactionBar v-else />
        <RoomMembers class="card" />
        <InviteCard v-if="room.state === 'over'" class="card" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.lobby {
  gap: 0.5rem;
  padding-top: 0;
}
.bar {
  margin-inline: -0.625rem;
}
</style>
