<script setup lang="ts">
// In place of the standings, where a room hides them: how far all racers have come together.
import { computed } from "vue";
import { isPlaying, progressOf } from "../../../contract/room-rules.ts";
import { formatNumber } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { useRoom } from "../use-room.ts";

/** `scores` are Pacman's live ones. */
const { scores } = defineProps<{ scores?: ReadonlyMap<number, number> }>();
const { room, members, unranked } = useRoom();

const players = computed(() => members.value.filter(isPlaying));
const sumOf = (part: (member: (typeof players.value)[number]) => number) =>
  players.value.reduce((sum, member) => sum + part(member), 0);
const points = computed(() => sumOf(({ id, score }) => score ?? scores?.get(id) ?? 0));
const solved = computed(() => sumOf(({ ms }) => Number(ms !== null)));
const share = computed(
  () => sumOf((member) => progressOf(room.value.blanks, member)) / (players.value.length || 1),
);
</script>

<template>
  <div v-if="unranked && room.round!.mode !== 'together'" class="tally number">
    <strong v-if="room.round!.mode === 'pacman'">
      {{ t("rooms.pointsTogether", { count: formatNumber(points) }) }}
    </strong>
    <template v-else>
      <strong>{{ t("rooms.solvedBy", { count: solved, of: players.length }) }}</strong>
      <div class="bar"><i :style="{ width: `${100 * share}%` }" /></div>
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
