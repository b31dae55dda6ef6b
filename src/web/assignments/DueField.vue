<script setup lang="ts">
import { t } from "../shell/i18n.ts";
import TextField from "../shell/TextField.vue";
import { today } from "./words.ts";

/** The day on which it starts, if that is not today. */
defineProps<{ from?: string }>();
/** A day, or empty for none. One that had passed before it was shown may stay. */
const due = defineModel<string>({ required: true });
const earliest = due.value && due.value < today() ? due.value : today();
</script>

<template>
  <TextField
    v-model="due"
    type="date"
    :required="false"
    :min="from || earliest"
    :label="t('assignments.due')"
  />
</template>
