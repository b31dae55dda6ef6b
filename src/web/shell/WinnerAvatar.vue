<script setup lang="ts">
import { player } from "../offline/identity.ts";
import ConfettiBurst from "./ConfettiBurst.vue";
import PlayerAvatar from "./PlayerAvatar.vue";

/** The player's avatar in a ring of nine dots. If the win is `fresh`, it jumps for joy. */
const { fresh, size = 56 } = defineProps<{ fresh: boolean; size?: number }>();
</script>

<template>
  <span class="winner" :class="{ fresh }" :style="{ fontSize: `${size}px` }">
    <i v-for="dot in 9" :key="dot" :style="{ '--turn': `${dot * 40}deg` }" />
    <PlayerAvatar :id="player?.id ?? 0" :size />
    <ConfettiBurst v-if="fresh" />
  </span>
</template>

<style scoped>
.winner {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
}

.winner > * {
  grid-area: 1 / 1;
}

i {
  width: 0.13em;
  height: 0.13em;
  border-radius: 50%;
  background: var(--gold);
  transform: rotate(var(--turn)) translateY(-0.73em);
}

.fresh i {
  animation: ring 0.7s ease-out;
}

.fresh svg {
  animation: jump 0.5s ease-in-out 3;
}

@keyframes ring {
  from {
    transform: rotate(0deg) translateY(0);
  }
}

@keyframes jump {
  50% {
    transform: translateY(-0.18em) rotate(-6deg);
  }
}
</style>
