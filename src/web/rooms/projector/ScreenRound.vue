<script setup lang="ts">
import { computed } from "vue";
import RivalsMaze from "../pacman/RivalsMaze.vue";
import { useRivals } from "../pacman/use-rivals.ts";
import OverallLeaders from "../standings/OverallLeaders.vue";
import RoomTally from "../standings/RoomTally.vue";
import RoundPodium from "../standings/RoundPodium.vue";
import StandingList from "../standings/StandingList.vue";
import { useOvertakes } from "../standings/use-overtakes.ts";
import { useCalm, useStandings, useVerdict } from "../standings/use-standings.ts";
import SharedBoard from "../sudoku/SharedBoard.vue";
import TeamProgress from "../sudoku/TeamProgress.vue";
import { useRoom } from "../use-room.ts";
import { listLayout, useSpace } from "./layout.ts";

/** What stands beside the list, or above it, in ems. */
const TAKEN = { board: 28.1, maze: 22.6, teamBar: 3 };

const { room, unranked } = useRoom();
const { mode } = room.value.round!;
const race = mode === "pacman" ? useRivals() : undefined;
const live = useStandings(race?.scores);
const rows = useCalm(live);
useOvertakes(live);
const verdict = useVerdict(rows);
const over = computed(() => room.value.state === "over");

const space = useSpace();

/** Beside a picture, the list keeps to those who fit legibly. */
const list = computed(() => {
  const alone = mode === "race" && !over.value;
  const beside = race && !over.value ? TAKEN.maze : TAKEN.board;
  const width = space.value.width - (alone ? 0 : beside);
  const height = space.value.height - (mode === "together" ? TAKEN.teamBar : 0);
  const most = (over.value ? 12 : race ? 42 : 22) * (space.value.height / 27);
  const shown = alone ? rows.value : rows.value.slice(0, Math.round(most));
  const names = shown.map(({ member }) => member.name);
  const { columns, size } = listLayout(names, { width, height }, over.value);
  return { rows: shown, columns, style: { fontSize: `${size}em` } };
});
</script>

<template>
  <div class="round">
    <SharedBoard v-if="mode === 'together'" />
    <div v-else-if="over && !unranked" class="ceremony">
      <h2>{{ verdict }}</h2>
      <RoundPodium :rows />
      <OverallLeaders />
    </div>
    <RivalsMaze v-else-if="race && !over" :rivals="race.rivals" />
    <div v-if="over && mode === 'together'" class="ceremony team grow">
      <h2>{{ verdict }}</h2>
      <RoundPodium :rows />
      <OverallLeaders />
    </div>
    <div v-else-if="unranked" class="grow together">
      <h2 v-if="over">{{ verdict }}</h2>
      <TeamProgress v-if="mode === 'together'" />
      <RoomTally :scores="race?.scores.value" />
    </div>
    <div v-else class="grow">
      <TeamProgress v-if="mode === 'together'" class="large" /><StandingList
        v-bind="list"
        :with-points="over"
      />
    </div>
  </div>
</template>

<style scoped>
.together {
  display: grid;
  align-self: center;
  gap: 1em;
  padding-inline: 1em;
  font-size: 2.25em;
  text-align: center;
}
.round {
  --board: calc(27 * min(100vw / 60, 100dvh / 33.75));
  display: flex;
  align-items: flex-start;
  gap: 1.1em;
}
.ceremony {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3em;
  width: var(--board);
  height: 100%;
}
.large {
  font-size: 1.4em;
}
/* To be seen from the back of the room. */
.round :deep(.walls) {
  stroke-width: 0.15em;
}
canvas {
  max-width: 21.5em;
}
h2 {
  font-size: 2.2em;
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-align: center;
}
.ceremony .stage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: end;
  font-size: 1.25em;
}
</style>
