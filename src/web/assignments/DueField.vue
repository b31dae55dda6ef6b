<script setup lang="ts">
import { t } from "../shell/i18n.ts";
import TextField from "../shell/TextField.vue";
import { today } from "./words.ts";

/** A day, or empty for none. One that had passed before it was shown may stay. */
const due = defineModel<string>({ required: true });
const earliest = due.value && due.value < today() ? due.value : today();
</script>

<template>
  <TextField
    v-model="due"
    type="date"
    :required="false"
    :min="earliest"
    :label="t('assignments.due')"
  />
</template>
