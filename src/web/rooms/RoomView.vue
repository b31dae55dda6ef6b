<script setup lang="ts">
import { computed, watch } from "vue";
import { useWakingTaps } from "../feel/tunes.ts";
import RoomLobby from "./lobby/RoomLobby.vue";
import PacmanRound from "./pacman/PacmanRound.vue";
import RoomDoor from "./RoomDoor.vue";
import RoomGate from "./RoomGate.vue";
import CountDown from "./round/CountDown.vue";
import RoomNews from "./round/RoomNews.vue";
import RoundWatch from "./round/RoundWatch.vue";
import SudokuRound from "./sudoku/SudokuRound.vue";
import { provideRoom } from "./use-room.ts";

const { code } = defineProps<{ code: string }>();
const { room, door, problem, me, knock } = provideRoom(code);
void knock(({ role }) => role !== null && role !== "screen");
useWakingTaps();

const part = computed(() => {
  const { state, round } = room.value ?? {};
  if (state !== "playing") return state === "countdown" ? CountDown : RoomLobby;
  if (me.value.role !== "player" || me.value.place) return RoundWatch;
  return round!.mode === "pacman" ? PacmanRound : SudokuRound;
});
const busy = computed(() => part.value === SudokuRound || part.value === PacmanRound);
watch(part, () => scrollTo(0, 0));
</script>

<template>
  <template v-if="room && !problem">
    <component :is="part" :key="room.round?.number" :class="{ whole: part === CountDown }" />
    <RoomNews v-if="!busy" :most="8" />
  </template>
  <RoomDoor v-else-if="door && !problem" :face="door" />
  <RoomGate v-else />
</template>

<style scoped>
.whole {
  min-height: 95dvh;
}
</style>
