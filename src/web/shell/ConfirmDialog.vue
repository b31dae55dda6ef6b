<script setup lang="ts">
import AppDialog from "./AppDialog.vue";
import { openQuestion as question } from "./confirm.ts";
import { t } from "./i18n.ts";
</script>

<template>
  <AppDialog v-if="question" :title="question.title" @close="question.answer()">
    <p>{{ question.text }}</p>
    <div class="row">
      <button class="button grow" @click="question.answer(false)">
        {{ question.decline ?? t("shell.cancel") }}
      </button>
      <button
        class="button grow"
        :class="question.danger ? 'danger' : 'primary'"
        @click="question.answer(true)"
      >
        {{ question.action }}
      </button>
    </div>
  </AppDialog>
</template>
