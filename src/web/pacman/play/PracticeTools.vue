<script setup lang="ts">
import { Eye, Rewind } from "@lucide/vue";
import { t } from "../../shell/i18n.ts";
import SegmentedControl from "../../shell/SegmentedControl.vue";
import { useKeys } from "../keys.ts";
import { options } from "../options.ts";

const SPEEDS = { 1: "1×", 0.5: "½×", 0.25: "¼×" } as Record<number, string>;

const speed = defineModel<number>("speed", { required: true });
const emit = defineEmits<{ rewind: []; hold: [held: boolean] }>();
const toggleSight = () => (options.sight = !options.sight);
useKeys({ KeyR: () => emit("rewind"), Backspace: () => emit("rewind"), KeyL: toggleSight });

function press(): void {
  emit("rewind");
  emit("hold", true);
}
</script>

<template>
  <div class="tools">
    <button
      class="button compact"
      @pointerdown="press"
      @pointerup="emit('hold', false)"
      @pointerleave="emit('hold', false)"
      @pointercancel="emit('hold', false)"
      @contextmenu.prevent
      @click="$event.detail === 0 && emit('rewind')"
    >
      <Rewind /><span>{{ t("mazes.practice.rewind") }}</span>
    </button>
    <SegmentedControl
      v-model="speed"
      :label="t('pacman.replay.speed')"
      :options="[1, 0.5, 0.25]"
      :name-of="(one) => SPEEDS[one]!"
    />
    <button
      class="icon-button"
      :aria-label="t('mazes.practice.sight')"
      :title="t('mazes.practice.sight')"
      :aria-pressed="options.sight"
      @click="toggleSight"
    >
      <Eye :size="22" />
    </button>
  </div>
</template>

<style scoped>
.tools {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(7rem, 1fr) auto;
  justify-self: center;
  gap: 0.375rem;
  width: min(100%, 24rem);
}
.button {
  gap: 0.25rem;
  padding-inline: 0.25rem;
  touch-action: none;
}
.icon-button {
  background: var(--sunken);
}
.icon-button[aria-pressed="true"] {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
