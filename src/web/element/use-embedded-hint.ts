// The app's two-tap hint, with a teacher that is fetched at the first tap.
import { computed, ref, shallowRef, watch } from "vue";
import { figureOf } from "../sudoku/board/glyphs.ts";
import { type Hinted, useHintFlow } from "../sudoku/play/hint-flow.ts";
import { actionOf, revealedAt } from "../sudoku/teacher/steps.ts";
import type * as Teacher from "./teacher.ts";
import { causeOf, type ElementTexts } from "./texts.ts";

const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export function useEmbeddedHint(hinted: Hinted, { t, load }: ElementTexts) {
  const { shape } = hinted.position.value;
  const teacher = shallowRef<typeof Teacher>();
  /** A digit that was given away, or why there is no hint. */
  const remark = ref("");
  watch(hinted.position, () => (remark.value = ""), { flush: "sync" });

  const flow = useHintFlow(hinted, {
    async prepare(puzzle) {
      const texts = load("hints", "teacher", ...(puzzle.includes("-c") ? ["deductions"] : []));
      [teacher.value] = await Promise.all([import("./teacher.ts"), texts]);
      return teacher.value;
    },
    // So that "Thinking…" is in view while the page waits.
    hint: async (position) => (await painted(), teacher.value!.hint(position)),
    reveal: (position) => teacher.value!.reveal(position),
    solve: (puzzle) => teacher.value!.solve(puzzle),
    revealed: (found) => (remark.value = t("hints.revealed", revealedAt(found, figureOf))),
    failed: (error) => (remark.value = causeOf(error, t)),
  });

  const words = computed(() => {
    const found = flow.hint.value;
    if (found) return teacher.value!.wordsFor(found, flow.stage.value, shape, t);
    return { plain: undefined, exact: flow.shown.value ? t("hints.thinking") : remark.value };
  });
  const label = computed(() => {
    const action = actionOf(flow.hint.value, flow.stage.value);
    return t(action ? `hints.actions.${action}` : "sudoku.aids.hint");
  });
  return { ...flow, words, label, StepDrawing: computed(() => teacher.value?.StepDrawing) };
}
