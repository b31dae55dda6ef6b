import { combinationMasks, variantOf } from "ninedots-sudoku/game";
import { computed, type Ref, ref } from "vue";
import { t } from "../../shell/i18n.ts";
import type { Pick } from "../board/selection.ts";
import { draftWith } from "./draft-rules.ts";

/** Drawing cages: some cells, then their sum. A saved cage replaces any that it overlaps. */
export function useCageTool(draft: Ref<string>) {
  const cells = ref<number[]>([]);
  const typed = ref("");
  const problem = ref("");
  const variant = computed(() => variantOf(draft.value));
  const cages = computed(() => variant.value.cages ?? []);
  const untouched = computed(() =>
    cages.value.filter((cage) => !cage.cells.some((cell) => cells.value.includes(cell))),
  );
  /** The sum is that of a cage that was picked, so typing replaces it. */
  let inherited = false;

  function reset(): void {
    [cells.value, typed.value, problem.value, inherited] = [[], "", "", false];
  }

  function pick(cell: number, how: Pick): void {
    problem.value = "";
    const own = cages.value.find((cage) => cage.cells.includes(cell));
    if (cells.value.includes(cell)) {
      if (how !== "add") cells.value = cells.value.filter((other) => other !== cell);
    } else if (own && how !== "add" && (cells.value.length === 0 || inherited)) {
      [cells.value, typed.value, inherited] = [own.cells, String(own.sum), true];
    } else cells.value = [...cells.value, cell];
  }

  function type(figure: number): void {
    typed.value = String(Number(`${inherited ? "" : typed.value}${figure}`.slice(-3)));
    [inherited, problem.value] = [false, ""];
  }

  function backspace(): void {
    [typed.value, inherited, problem.value] = [typed.value.slice(0, -1), false, ""];
  }

  function save(): void {
    const [count, sum] = [cells.value.length, Number(typed.value)];
    if (count === 0 || typed.value === "") return;
    const { size } = variant.value;
    if (count > size || combinationMasks(size, count, sum).length === 0) {
      problem.value = t("editor.badSum", { count, sum });
      inherited = true;
      return;
    }
    draft.value = draftWith(draft.value, {
      cages: [...untouched.value, { sum, cells: cells.value }],
    });
    reset();
  }

  function remove(): void {
    draft.value = draftWith(draft.value, { cages: untouched.value });
    reset();
  }

  const stretch = (...pair: number[]) => pair.forEach((cell) => pick(cell, "add"));
  const canRemove = computed(() => untouched.value.length < cages.value.length);
  return { cells, typed, problem, canRemove, pick, stretch, type, backspace, save, remove, reset };
}

export type CageTool = ReturnType<typeof useCageTool>;
