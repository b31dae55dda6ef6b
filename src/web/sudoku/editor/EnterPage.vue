<script setup lang="ts">
// Where a puzzle is typed in or set, judged as it grows, and then played or passed on.
import { Share2 } from "@lucide/vue";
import { isClassic, shapeOf, variantOf } from "ninedots-sudoku/game";
import { computed, defineAsyncComponent, nextTick, ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { usePrinting } from "../../shell/use-printing.ts";
import { startBrought } from "../brought.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import PuzzleRules from "../rules/PuzzleRules.vue";
import { draftWith, finished, isBlank } from "./draft-rules.ts";
import PuzzleEditor from "./PuzzleEditor.vue";
import { useDraft } from "./use-draft.ts";
import { useVerdict } from "./use-verdict.ts";
import VerdictLine from "./VerdictLine.vue";

const PassOnDialog = defineAsyncComponent(() => import("./PassOnDialog.vue"));

const router = useRouter();
const draft = useDraft("enter");
const { puzzle } = draft;
const shape = computed(() => shapeOf(puzzle.value));
if ("clues" in useRoute().query && !variantOf(puzzle.value).clues)
  puzzle.value = draftWith(puzzle.value, { clues: [] });

const title = computed(() => {
  const { title, clues } = variantOf(puzzle.value);
  return title ?? t(clues ? "sudoku.setYourOwn" : "sudoku.pages.enter");
});

const { verdict, wantsPossible } = useVerdict(puzzle);
const { printing, print } = usePrinting();
const marks = computed(() =>
  shape.value.regions.map((_, cell) =>
    verdict.value.fault?.cells?.includes(cell) ? ("wrong" as const) : undefined,
  ),
);

const play = useTask(async () => {
  const asked = finished(puzzle.value);
  const path = await startBrought(asked);
  if (!path) return;
  await router.replace(path);
  // A setter comes back to their puzzle after trying it. A plain grid makes way for the next.
  if (isClassic(puzzle.value)) puzzle.value = EMPTY_PUZZLE;
});

const passing = ref<string>();
const passOn = useTask(async () => (passing.value = finished(puzzle.value)));
watch(puzzle, () => (play.problem = passOn.problem = ""));

async function printAlone(): Promise<void> {
  passing.value = undefined;
  await nextTick();
  await print();
}
</script>

<template>
  <PuzzleEditor
    :draft
    :title
    :notes="(!printing && verdict.possible) || undefined"
    :marks="printing ? undefined : marks"
    with-words
  >
    <template #printed><PuzzleRules :shape printed /></template>
    <template #verdict
      ><VerdictLine v-model="wantsPossible" :verdict :size="shape.size"
    /></template>
    <ProblemNotice :text="play.problem || passOn.problem" />
    <div class="finish">
      <button class="button primary grow" :disabled="isBlank(puzzle)" @click="play.run">
        {{ t("sudoku.playThis") }}
      </button>
      <button
        class="button"
        :aria-label="t('sudoku.menu.share')"
        :disabled="isBlank(puzzle)"
        @click="passOn.run"
      >
        <Share2 />
      </button>
    </div>
    <PassOnDialog
      v-if="passing"
      :puzzle="passing"
      :solutions="verdict.solutions"
      @print="printAlone"
      @close="passing = undefined"
    />
  </PuzzleEditor>
</template>

<style scoped>
.finish {
  display: flex;
  gap: 0.375rem;
}
</style>
