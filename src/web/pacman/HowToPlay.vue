<script setup lang="ts">
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import KeyList from "../shell/KeyList.vue";

const keys = {
  start: ["Enter"],
  steer: ["← ↑ → ↓", "W A S D"],
  pause: ["P", "Esc", "Space"],
  sound: ["M"],
  rewind: ["R"],
  sight: ["L"],
};
</script>

<template>
  <AppDialog :title="t('shell.howToPlay')">
    <ul class="bullets">
      <li v-for="point in ['goal', 'steer', 'ghosts', 'pellets', 'lives']" :key="point">
        {{ t(`mazes.help.${point}`) }}
      </li>
    </ul>
    <KeyList :keys :meaning-of="(name) => t(`mazes.keys.${name}`)" />
  </AppDialog>
</template>
