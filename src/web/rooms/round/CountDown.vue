<script setup lang="ts">
import { ref, watch } from "vue";
import { feel } from "../../feel/feel.ts";
import { t } from "../../shell/i18n.ts";
import { useInterval } from "../../shell/lifecycle.ts";
import ModeArt from "../ModeArt.vue";
import { useRoom } from "../use-room.ts";

const { room, now } = useRoom();
const read = () => Math.ceil((room.value.round!.startsAt - now()) / 1000);
const seconds = ref(read());
useInterval(50, () => (seconds.value = read()));
watch(seconds, (left) => left >= 0 && left <= 3 && feel(left > 0 ? "count" : "go"), {
  immediate: true,
});
</script>

<template>
  <section class="countdown">
    <ModeArt :mode="room.round!.mode" />
    <h2>{{ t(`rooms.modes.${room.round!.mode}.name`) }}</h2>
    <p class="muted">{{ t(`rooms.modes.${room.round!.mode}.about`) }}</p>
    <div role="timer" aria-live="assertive">
      <strong :key="Math.max(0, seconds)" :class="{ go: seconds <= 0 }">{{
        seconds > 0 ? Math.min(3, seconds) : t("rooms.go")
      }}</strong>
    </div>
  </section>
</template>

<style scoped>
.countdown {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.5em;
  padding: 1em;
  text-align: center;
}
svg {
  width: 7em;
}
h2 {
  font-size: 1.75em;
}
strong {
  display: grid;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  margin-top: 0.1em;
  border-radius: 50%;
  background: var(--gold);
  color: #1f2240;
  font-size: 6em;
  font-weight: 900;
  animation: beat 0.5s ease-out;
}
.go {
  width: 4.25em;
  height: 4.25em;
  font-size: 2.4em;
}
@keyframes beat {
  from {
    scale: 1.35;
  }
}
</style>
