<script setup lang="ts">
// Chooses a step of the ladder, or null to leave it open.
import { type Rung, RUNGS } from "../../contract/ladder.ts";
import { rungName } from "./words.ts";

defineProps<{ unset: string }>();
const level = defineModel<Rung | null>({ required: true });
</script>

<template>
  <select v-model="level" class="input" :class="{ muted: !level }">
    <option :value="null">{{ unset }}</option>
    <option v-for="rung in RUNGS" :key="rung" :value="rung">{{ rungName(rung) }}</option>
  </select>
</template>
