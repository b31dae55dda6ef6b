<script setup lang="ts">
import { Volume2, VolumeX } from "@lucide/vue";
import { t } from "../shell/i18n.ts";
import { soundOn, toggleSound } from "./switch.ts";
import { useWakingTaps } from "./tunes.ts";

useWakingTaps();
</script>

<template>
  <button
    class="icon-button"
    :aria-label="t('shell.sound')"
    :aria-pressed="soundOn"
    @click="toggleSound"
  >
    <component :is="soundOn ? Volume2 : VolumeX" :size="22" />
  </button>
</template>
