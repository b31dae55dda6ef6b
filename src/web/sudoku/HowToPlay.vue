<script setup lang="ts">
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import KeyList from "../shell/KeyList.vue";

const keys = {
  digits: ["1–9"],
  centre: ["Shift + 1–9"],
  corner: ["Ctrl + 1–9", "Alt + 1–9"],
  modes: ["Z", "X", "C", "V"],
  move: ["← ↑ → ↓"],
  erase: ["0", "Delete"],
  undo: ["Ctrl + Z", "Ctrl + Y"],
  hint: ["H"],
  pause: ["P"],
};
</script>

<template>
  <AppDialog :title="t('shell.howToPlay')">
    <ul class="bullets">
      <li v-for="point in ['goal', 'enter', 'notes', 'several', 'ranking']" :key="point">
        {{ t(`sudoku.help.${point}`) }}
      </li>
    </ul>
    <KeyList :keys :meaning-of="(name) => t(`sudoku.keys.${name}`)" />
  </AppDialog>
</template>
