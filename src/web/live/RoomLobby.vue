<script setup lang="ts">
import { t } from "../shell/i18n.ts";
import InviteCard from "./InviteCard.vue";
import ModeArt from "./ModeArt.vue";
import ReactionBar from "./ReactionBar.vue";
import RoomBar from "./RoomBar.vue";
import RoomMembers from "./RoomMembers.vue";
import RoomSettings from "./RoomSettings.vue";
import RoundResults from "./RoundResults.vue";
import StartButton from "./StartButton.vue";
import { useRoom } from "./use-room.ts";
import { describeSettings } from "./words.ts";

/** Before the first round, and after each. */
const { room, owns } = useRoom();
</script>

<template>
  <div class="page lobby">
    <div class="bar"><RoomBar /></div>
    <div class="columns">
      <RoundResults v-if="room.state === 'over'"><ReactionBar /><StartButton /></RoundResults>
      <div v-else class="stack">
        <InviteCard class="card" />
        <StartButton />
        <RoomMembers class="card" />
        <ReactionBar />
      </div>
      <div class="stack">
        <section class="card stack">
          <h2>{{ t(room.round ? "live.nextRound" : "live.firstRound") }}</h2>
          <RoomSettings v-if="owns" />
          <div v-else class="next">
            <ModeArt :mode="room.settings.mode" />
            <div>
              <h3>{{ t(`live.modes.${room.settings.mode}.name`) }}</h3>
              <p class="small">{{ describeSettings(room.settings) }}</p>
              <p class="muted small">{{ t(`live.modes.${room.settings.mode}.about`) }}</p>
            </div>
          </div>
        </section>
        <template v-if="room.state === 'over'">
          <RoomMembers class="card" />
          <InviteCard class="card" />
        </template>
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
.next {
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr);
  align-items: start;
  gap: 0.875rem;
}
</style>
