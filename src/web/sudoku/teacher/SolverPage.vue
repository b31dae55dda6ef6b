<script setup lang="ts">
import { conflictsIn, digitsOf } from "ninedots-sudoku/game";
import { shallowRef, watch } from "vue";
import { syncBriefly } from "../../offline/sync.ts";
import { confirm } from "../../shell/confirm.ts";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { EMPTY_PUZZLE } from "../cells.ts";
import { engine } from "../engine.ts";
import { recordPuzzleAid } from "../games.ts";
import PuzzleEditor from "../menu/PuzzleEditor.vue";
import { useDraft } from "../menu/use-draft.ts";
import { runningGamesOf } from "../start.ts";
import SolvedPuzzle from "./SolvedPuzzle.vue";

const draft = useDraft("solver");
const { puzzle } = draft;
const solutions = shallowRef<string[]>();

async function mayBeSolved(): Promise<boolean> {
  // The puzzle may be running on another device.
  await syncBriefly();
  const open = await runningGamesOf(puzzle.value);
  if (open.some(({ daily }) => daily)) throw new Refusal(t("errors.daily-no-aids"));
  if (!open.some(({ aids, level }) => level && aids.length === 0)) return true;
  return confirm({
    title: t("sudoku.aids.solver"),
    text: t("sudoku.aidWarning"),
    action: t("sudoku.useAid"),
  });
}

const solve = useTask(async () => {
  if (conflictsIn(digitsOf(puzzle.value)).length > 0)
    throw new Refusal(t("sudoku.unplayable.conflict"));
  const found = await engine.findSolutions(puzzle.value, 2);
  if (found.length === 0) throw new Refusal(t("sudoku.unplayable.unsolvable"));
  if (!(await mayBeSolved())) return;
  if (found.length === 1) await recordPuzzleAid(puzzle.value, "solver");
  solutions.value = found;
});
watch(puzzle, () => (solve.problem = ""), { flush: "sync" });
</script>

<template>
  <SolvedPuzzle v-if="solutions" :puzzle :solutions @edit="solutions = undefined" />
  <PuzzleEditor v-else :draft :title="t('sudoku.pages.solver')">
    <ProblemNotice v-if="solve.problem" :text="solve.problem" />
    <p v-else class="muted small note">{{ t("hints.solver.unranks") }}</p>
    <button
      class="button primary"
      :disabled="puzzle === EMPTY_PUZZLE || solve.busy"
      @click="solve.run"
    >
      {{ t("hints.solver.solve") }}
    </button>
  </PuzzleEditor>
</template>

<style scoped>
.note {
  line-height: 1.2;
  text-align: center;
}
</style>
