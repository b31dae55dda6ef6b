<script setup lang="ts">
import { watch } from "vue";
import { useRouter } from "vue-router";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import { startBrought } from "../brought.ts";
import { finished, isBlank } from "./draft-rules.ts";
import PuzzleEditor from "./PuzzleEditor.vue";
import { useDraft } from "./use-draft.ts";

const router = useRouter();
const draft = useDraft("enter");
const { puzzle } = draft;
const play = useTask(async () => {
  const path = await startBrought(finished(puzzle.value));
  if (!path) return;
  await router.replace(path);
  puzzle.value = EMPTY_PUZZLE;
});
watch(puzzle, () => (play.problem = ""));
</script>

<template>
  <PuzzleEditor :draft :title="t('sudoku.pages.enter')">
    <ProblemNotice :text="play.problem" />
    <button class="button primary" :disabled="isBlank(puzzle)" @click="play.run">
      {{ t("sudoku.playThis") }}
    </button>
  </PuzzleEditor>
</template>
