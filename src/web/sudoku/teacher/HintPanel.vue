<script setup lang="ts">
// A hint's words and buttons. An easy step gets one plain sentence, with the full account a tap away.
import { Check, Eraser, Eye, GraduationCap, Lightbulb, X } from "@lucide/vue";
import type { Shape } from "ninedots-sudoku/game";
import type { Hint } from "ninedots-sudoku/variants";
import { computed, ref } from "vue";
import { plainWords } from "../../../locales/plain-words.ts";
import {
  hintWords,
  lookWords,
  techniqueName,
  type Translate,
} from "../../../locales/step-words.ts";
import { t } from "../../shell/i18n.ts";
import ReadAloud from "../../speech/ReadAloud.vue";
import { spokenOn, wordsOn } from "./board-words.ts";
import { actionOf, type Stage } from "./steps.ts";
import StepText from "./StepText.vue";
import TeacherPanel from "./TeacherPanel.vue";
import WithPictures from "./WithPictures.vue";

const {
  hint = undefined,
  stage,
  shape,
} = defineProps<{ hint?: Hint; stage: Stage; shape: Shape }>();
const emit = defineEmits<{ advance: []; name: []; close: [] }>();

const inFull = ref(false);
const plain = (words: Translate) =>
  hint && !inFull.value ? plainWords(hint, stage === "step", words) : undefined;
const sentence = computed(() => plain(wordsOn(shape)));

/** With the cells' coordinates, for whoever cannot see what is lit. */
const exact = computed(() => {
  const words = spokenOn(shape);
  if (!hint) return "";
  if (hint.kind !== "step" || stage === "step") return hintWords(hint, words);
  return stage === "where" ? lookWords(hint, words) : techniqueName(hint.technique, words);
});

const ICONS = {
  why: Lightbulb,
  place: Check,
  step: Check,
  "wrong-digit": Eraser,
  "struck-candidate": Eraser,
  beyond: Eye,
};
const action = computed(() => actionOf(hint, stage));

const canName = computed(() => hint?.kind === "step" && (stage === "where" || !!sentence.value));
function name(): void {
  inFull.value = true;
  emit("name");
}

// The button that opened the panel is gone, so the focus comes here.
const vFocus = { mounted: (button: HTMLElement) => button.focus() };
</script>

<template>
  <TeacherPanel :brief="!hint || !!sentence">
    <p v-if="!hint" class="muted">{{ t("hints.thinking") }}</p>
    <template v-else-if="sentence">
      <p class="sentence" aria-hidden="true"><WithPictures :text="sentence" /></p>
      <p class="visually-hidden">{{ exact }}</p>
    </template>
    <StepText v-else-if="hint.kind === 'step'" :step="hint" :stage :shape />
    <p v-else>{{ exact }}</p>
    <template #actions>
      <div class="actions">
        <button
          class="icon-button"
          :aria-label="t(hint ? 'shell.close' : 'shell.cancel')"
          @click="emit('close')"
        >
          <X />
        </button>
        <button
          v-if="canName"
          class="icon-button"
          :title="t('hints.actions.where')"
          :aria-label="t('hints.actions.where')"
          @click="name"
        >
          <GraduationCap />
        </button>
        <ReadAloud :text="plain(spokenOn(shape)) ?? exact" />
        <button
          v-if="action"
          :key="`${inFull}`"
          v-focus
          class="button primary grow"
          @click="emit('advance')"
        >
          <component :is="ICONS[action]" />{{ t(`hints.actions.${action}`) }}
        </button>
      </div>
    </template>
  </TeacherPanel>
</template>

<style scoped>
.actions {
  display: flex;
  gap: 0.375rem;
}
.actions > .icon-button {
  height: auto;
  min-height: var(--tap);
  background: var(--sunken);
}
.primary {
  min-height: 3rem;
  padding-inline: 0.5rem;
}
</style>
