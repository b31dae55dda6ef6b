<script setup lang="ts">
// In place of the standings, where a room hides them: how far all racers have come together.
import { computed } from "vue";
import { isPlaying, tallyOf } from "../../../contract/room-rules.ts";
import { formatNumber } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { useRoom } from "../use-room.ts";

/** `scores` are Pacman's live ones. */
const { scores } = defineProps<{ scores?: ReadonlyMap<number, number> }>();
const { room, members, unranked } = useRoom();

const players = computed(() => members.value.filter(isPlaying));
const tally = computed(() => room.value.tally ?? tallyOf(room.value));
const points = computed(() => {
  if (room.value.state === "over") return tally.value.points;
  const live = players.value.map(({ id }) => scores?.get(id) ?? 0);
  // Where the server gives the tally, each signal holds the whole room's score.
  return room.value.tally ? Math.max(0, ...live) : live.reduce((sum, one) => sum + one, 0);
});
</script>

<template>
  <div v-if="unranked && room.round!.mode !== 'together'" class="tally number">
    <strong v-if="room.round!.mode === 'pacman'">
      {{ t("rooms.pointsTogether", { count: formatNumber(points) }) }}
    </strong>
    <template v-else>
      <strong>{{ t("rooms.solvedBy", { count: tally.solved, of: players.length }) }}</strong>
      <div class="bar"><i :style="{ width: `${100 * tally.share}%` }" /></div>
    </template>
  </div>
</template>

<style scoped>
.tally {
  display: grid;
  gap: 0.4em;
  text-align: center;
}
.bar {
  display: flex;
  height: 0.75em;
  overflow: hidden;
  border-radius: 0.5em;
  background: var(--sunken);
}
i {
  background: var(--accent);
  transition: width 0.4s ease-out;
}
</style>
