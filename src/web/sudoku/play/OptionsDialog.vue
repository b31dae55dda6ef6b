<script setup lang="ts">
import type { Shape } from "ninedots-sudoku/game";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { allowsPictures, picturesOn } from "../board/symbols.ts";
import { options } from "./options.ts";

const { shape = undefined } = defineProps<{ shape?: Shape }>();
const names = [
  "digitFirst",
  "highlightPeers",
  "highlightEquals",
  "markConflicts",
  "showTimer",
  "expert",
] as const;
</script>

<template>
  <AppDialog :title="t('sudoku.options.title')">
    <ToggleSwitch
      v-for="name in names"
      :key="name"
      v-model="options[name]"
      :label="t(`sudoku.options.${name}`)"
      :hint="
        name === 'digitFirst' || name === 'expert' ? t(`sudoku.options.${name}Hint`) : undefined
      "
    />
    <ToggleSwitch
      v-if="shape && allowsPictures(shape)"
      v-model="picturesOn"
      :label="t('sudoku.options.pictures')"
    />
  </AppDialog>
</template>
