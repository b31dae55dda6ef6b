<script setup lang="ts">
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { options } from "./options.ts";

const names = Object.keys(options) as (keyof typeof options)[];
</script>

<template>
  <AppDialog :title="t('sudoku.options.title')">
    <ToggleSwitch
      v-for="name in names"
      :key="name"
      v-model="options[name]"
      :label="t(`sudoku.options.${name}`)"
      :hint="name === 'digitFirst' ? t('sudoku.options.digitFirstHint') : undefined"
    />
  </AppDialog>
</template>
