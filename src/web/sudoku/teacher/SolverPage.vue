<script setup lang="ts">
import { shapeOf } from "ninedots-sudoku/game";
import { shallowRef, watch } from "vue";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { useVisitText } from "../../shell/use-visit-text.ts";
import { engine } from "../engine.ts";
import { recordPuzzleAid } from "../games.ts";
import { finished, isBlank } from "../editor/draft-rules.ts";
import PuzzleEditor from "../editor/PuzzleEditor.vue";
import { useDraft } from "../editor/use-draft.ts";
import { refuseConflicts } from "../start.ts";
import { mayBeSolved } from "./may-be-solved.ts";
import SolvedPuzzle from "./SolvedPuzzle.vue";

const draft = useDraft("solver");
const { puzzle } = draft;
const solved = shallowRef<{ puzzle: string; solutions: string[] }>();

const solve = useTask(async () => {
  const asked = finished(puzzle.value);
  if (shapeOf(asked).drawnOnly) throw new Refusal(t("sudoku.unplayable.drawn"));
  refuseConflicts(asked);
  const solutions = await engine.findSolutions(asked);
  if (!solutions) throw new Refusal(t("sudoku.unplayable.tooHard"));
  if (solutions.length === 0) throw new Refusal(t("sudoku.unplayable.unsolvable"));
  if (!(await mayBeSolved(asked))) return;
  if (solutions.length === 1) await recordPuzzleAid(asked, "solver");
  solved.value = { puzzle: asked, solutions };
});
// Back from a lesson, or a reload, finds the puzzle solved again.
const shown = useVisitText("solved", "");
watch(solved, (now) => (shown.value = now ? puzzle.value : ""));
if (shown.value === puzzle.value) void solve.run();

watch(puzzle, () => (solve.problem = ""), { flush: "sync" });
</script>

<template>
  <SolvedPuzzle v-if="solved" v-bind="solved" @edit="solved = undefined" />
  <PuzzleEditor v-else :draft :title="t('sudoku.pages.solver')">
    <ProblemNotice v-if="solve.problem" :text="solve.problem" />
    <p v-else class="muted small note">{{ t("hints.solver.unranks") }}</p>
    <button class="button primary" :disabled="isBlank(puzzle) || solve.busy" @click="solve.run">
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
