<script setup lang="ts">
import { t } from "../../shell/i18n.ts";
import ModeArt from "../ModeArt.vue";
import { useRoom } from "../use-room.ts";
import { describeSettings } from "../words.ts";
import RoomSettings from "./RoomSettings.vue";

/** What will be played, which the owner chooses here. */
const { room, owns } = useRoom();
</script>

<template>
  <section class="card stack">
    <h2>{{ t(room.round ? "rooms.nextRound" : "rooms.firstRound") }}</h2>
    <RoomSettings v-if="owns" />
    <div v-else class="next">
      <ModeArt :mode="room.settings.mode" />
      <div>
        <h3>{{ t(`rooms.modes.${room.settings.mode}.name`) }}</h3>
        <p class="small">{{ describeSettings(room.settings) }}</p>
        <p class="muted small">{{ t(`rooms.modes.${room.settings.mode}.about`) }}</p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.next {
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr);
  align-items: start;
  gap: 0.875rem;
}
</style>
