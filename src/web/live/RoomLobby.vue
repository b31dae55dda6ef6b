<script setup lang="ts">
import InviteCard from "./InviteCard.vue";
import LatestFaces from "./LatestFaces.vue";
import NextRound from "./NextRound.vue";
import ReactionBar from "./ReactionBar.vue";
import RoomBar from "./RoomBar.vue";
import RoomMembers from "./RoomMembers.vue";
import RoundResults from "./RoundResults.vue";
import StartButton from "./StartButton.vue";
import { useRoom } from "./use-room.ts";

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
