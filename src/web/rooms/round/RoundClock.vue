<script setup lang="ts">
import { computed, ref } from "vue";
import { formatDuration } from "../../shell/format.ts";
import { useInterval } from "../../shell/lifecycle.ts";
import { useRoom } from "../use-room.ts";

const HURRY_SECONDS = 15;

/** Counts down to a time limit, and up if there is none. */
const { room, now } = useRoom();
const read = () => {
  const { startsAt, endsAt } = room.value.round!;
  return Math.max(
    0,
    endsAt === null ? Math.floor((now() - startsAt) / 1000) : Math.ceil((endsAt - now()) / 1000),
  );
};
const seconds = ref(read());
useInterval(200, () => (seconds.value = read()));
const hurry = computed(() => room.value.round!.endsAt !== null && seconds.value <= HURRY_SECONDS);
</script>

<template>
  <span class="clock number" :class="{ hurry }" role="timer">{{
    formatDuration(seconds * 1000)
  }}</span>
</template>

<style scoped>
.clock {
  padding-inline: 0.4em;
  border-radius: 0.5em;
  font-weight: 800;
}
.hurry {
  background: var(--bad-soft);
  color: var(--bad);
}
</style>
