<script setup lang="ts">
import { Volume2, VolumeX } from "@lucide/vue";
import { t } from "../shell/i18n.ts";
import { useEvent } from "../shell/lifecycle.ts";
import { options } from "./options.ts";
import { wakeSound } from "./sound.ts";

for (const gesture of ["click", "pointerup", "keydown"] as const)
  useEvent(window, gesture, wakeSound);
</script>

<template>
  <button
    class="icon-button"
    :aria-label="t('pacman.sound')"
    :aria-pressed="options.sound"
    @click="options.sound = !options.sound"
  >
    <component :is="options.sound ? Volume2 : VolumeX" :size="22" />
  </button>
</template>
