<script setup lang="ts">
import { CLASSIC, type Shape } from "ninedots-sudoku/game";
import type { Hint } from "ninedots-sudoku/variants";
import { computed } from "vue";
import { hintWords } from "../../../locales/step-words.ts";
import { t } from "../../shell/i18n.ts";
import type { Stage } from "./steps.ts";
import StepText from "./StepText.vue";
import TeacherPanel from "./TeacherPanel.vue";

const {
  hint = undefined,
  stage,
  shape = CLASSIC,
} = defineProps<{ hint?: Hint; stage: Stage; shape?: Shape }>();
const emit = defineEmits<{ advance: []; close: [] }>();

const action = computed(() =>
  hint?.kind === "step" ? stage : hint?.kind !== "solved" && hint?.kind,
);

// The button that opened the panel is gone, so the focus comes here.
const vFocus = { mounted: (button: HTMLElement) => button.focus() };
</script>

<template>
  <TeacherPanel>
    <p v-if="!hint" class="muted">{{ t("hints.thinking") }}</p>
    <StepText v-else-if="hint.kind === 'step'" :step="hint" :stage :shape />
    <p v-else>{{ hintWords(hint, t) }}</p>
    <template #actions>
      <div class="row">
        <button class="button" @click="emit('close')">
          {{ t(hint ? "shell.close" : "shell.cancel") }}
        </button>
        <button v-if="action" v-focus class="button primary grow" @click="emit('advance')">
          {{ t(`hints.actions.${action}`) }}
        </button>
      </div>
    </template>
  </TeacherPanel>
</template>
