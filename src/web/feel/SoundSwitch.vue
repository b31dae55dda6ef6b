<script setup lang="ts">
import { t } from "../shell/i18n.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import { soundOn } from "./switch.ts";
</script>

<template>
  <ToggleSwitch v-model="soundOn" :label="t('shell.soundAndVibration')" />
</template>
