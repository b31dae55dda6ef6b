<script setup lang="ts">
import { computed } from "vue";
import { gameOf, ROOM_MODES, type RoomMode } from "../../contract/room-rules.ts";
import { offers } from "../offline/arcade.ts";
import { t } from "../shell/i18n.ts";
import ModeArt from "./ModeArt.vue";

const chosen = defineModel<RoomMode>({ required: true });
const modes = computed(() => ROOM_MODES.filter((mode) => offers(gameOf(mode))));
</script>

<template>
  <div class="stack">
    <div class="modes" role="group" :aria-label="t('rooms.mode')">
      <button
        v-for="mode in modes"
        :key="mode"
        type="button"
        :aria-pressed="mode === chosen"
        @click="chosen = mode"
      >
        <ModeArt :mode />{{ t(`rooms.modes.${mode}.name`) }}
      </button>
    </div>
    <p class="muted small">{{ t(`rooms.modes.${chosen}.about`) }}</p>
  </div>
</template>

<style scoped>
.modes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.375rem;
}
button {
  display: grid;
  align-content: start;
  gap: 0.375rem;
  padding: 0.25rem 0.25rem 0.5rem;
  border: 2px solid transparent;
  border-radius: 1rem;
  font-size: 0.875rem;
  font-weight: 800;
  line-height: 1.15;
}
[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>
