// Drawing clues. A clue is in the draft as soon as it is well formed, and stays open to change until the next begins.
import { type Clue, type ClueName, type Size, variantOf } from "ninedots-sudoku/game";
import { CLUES, isWellFormed } from "ninedots-sudoku/setting";
import { computed, ref, watch } from "vue";
import type { Pick } from "../board/selection.ts";
import { type DrawnForm, STROKES } from "./clue-strokes.ts";
import { draftWith } from "./draft-rules.ts";
import type { Draft } from "./use-draft.ts";

const sortedCells = ({ cells = [] }: Clue) => `${[...cells].sort((a, b) => a - b)}`;

/** Odd, even and listed digits belong to each cell, so cells can be taken out of such a clue. */
function without(old: Clue, taken: readonly number[]): Clue[] {
  const cells = old.rule === "one-of" ? old.cells!.filter((cell) => !taken.includes(cell)) : [];
  return cells.length > 0 ? [{ ...old, cells }] : [];
}

/** What a new clue leaves of an old one. It takes the place of its like, and an edge has room for one mark. */
function leftOf(old: Clue, clue: Clue): Clue[] {
  const { form } = CLUES[clue.rule];
  const isAlike = form === "pair" ? CLUES[old.rule].form === form : old.rule === clue.rule;
  const isCovered = clue.rule === "one-of" || sortedCells(clue) === sortedCells(old);
  return isAlike && isCovered ? without(old, clue.cells!) : [old];
}

/** Half the size, as setters have it: 5 on a 9 × 9, and 3 on a 6 × 6. */
const usualWhisper = (size: Size) => Math.ceil(size / 2);

export function useClueTool({ puzzle, amend }: Draft) {
  const rule = ref<ClueName>("thermo");
  const kind = computed(() => CLUES[rule.value]);
  const form = computed(() => kind.value.form as DrawnForm);
  const variant = computed(() => variantOf(puzzle.value));
  const picks = ref<number[]>([]);
  const typed = ref("");
  const digits = ref<number[]>([]);
  /** The draft before the open clue, and as this tool last left it. */
  let [before, written] = [puzzle.value, puzzle.value];
  /** Whether the open clue takes no more cells, and whether the pointer has moved since its press. */
  let [sealed, dragging] = [false, false];

  const clue = computed((): Clue | undefined => {
    if (picks.value.length === 0) return undefined;
    const { size } = variant.value;
    const usual = kind.value.value?.usual && usualWhisper(size);
    return {
      rule: rule.value,
      cells: STROKES[form.value].cellsOf?.(picks.value, size) ?? picks.value,
      value: typed.value ? Number(typed.value) : usual,
      digits: digits.value,
    };
  });
  const cells = computed(() => (clue.value?.cells?.length ? clue.value.cells : picks.value));
  /** Whether its cells are in place, so that its number or digits come next. */
  const isLaid = computed(
    () => (clue.value?.cells?.length ?? 0) > Number(["line", "pair"].includes(form.value)),
  );
  const isDrawn = computed(() => !!clue.value && isWellFormed(clue.value, variant.value.size));

  function reset(): void {
    [picks.value, typed.value, sealed] = [[], "", false];
    // Odd or even cells are marked many at a time.
    if (form.value !== "group") digits.value = [];
    before = written = puzzle.value;
  }
  watch(puzzle, (now) => now === written || reset(), { flush: "sync" });
  watch([rule, () => variant.value.size], () => ((digits.value = []), reset()), { flush: "sync" });

  /** All that is done to one clue is one step to undo. */
  function write(): void {
    const others = variantOf(before).clues ?? [];
    const isFirst = written === before;
    written = isDrawn.value
      ? draftWith(before, {
          clues: [...others.flatMap((old) => leftOf(old, clue.value!)), clue.value!],
        })
      : before;
    if (isFirst) puzzle.value = written;
    else amend(written);
  }

  function pick(cell: number, how: Pick): void {
    const dragged = how === "add";
    dragging = dragged;
    const isOpen = picks.value.length > 0 && !sealed;
    const { size } = variant.value;
    const extended = isOpen && STROKES[form.value].extend(picks.value, cell, size, dragged);
    if (!extended && dragged) return;
    if (!extended) reset();
    picks.value = extended || [cell];
    // Two taps settle all but a line or a group. A drag may still turn, unless it has made a pair.
    const isSettled = form.value === "pair" || (!dragged && !!STROKES[form.value].cellsOf);
    sealed = isSettled && picks.value.length === 2;
    write();
  }

  /** A drag ends its clue's cells. A group may take several. */
  function lift(): void {
    if (dragging && form.value !== "group") sealed = true;
    dragging = false;
  }

  /** Shift and an arrow key, which draw like a drag. */
  function stretch(from: number, to: number): void {
    if (sealed || !picks.value.includes(from)) pick(from, "only");
    pick(to, "add");
    dragging = false;
  }

  function setDigits(list: number[]): void {
    digits.value = list.sort((a, b) => a - b);
    write();
  }

  function type(figure: number): void {
    if (!isLaid.value) return;
    if (kind.value.value) {
      typed.value = String(Number(`${typed.value}${figure}`.slice(-3)));
      write();
    } else if (kind.value.digits && figure > 0) {
      const isOff = !kind.value.digits.repeat && digits.value.includes(figure);
      if (isOff) setDigits(digits.value.filter((digit) => digit !== figure));
      else if (!kind.value.digits.repeat || digits.value.length < cells.value.length)
        setDigits([...digits.value, figure]);
    }
  }

  function backspace(): void {
    if (typed.value) typed.value = typed.value.slice(0, -1);
    else if (digits.value.length > 0) digits.value = digits.value.slice(0, -1);
    else [picks.value, sealed] = [picks.value.slice(0, -1), false];
    write();
  }

  /** What the bin takes: the open clue, or else the latest on the picked cell, of the chosen kind first. */
  const removable = computed(() => {
    const { clues = [] } = variant.value;
    if (isDrawn.value) return clues.at(-1);
    const there = clues.filter(({ cells }) => cells?.includes(picks.value.at(-1) ?? -1));
    return there.filter((one) => one.rule === rule.value).at(-1) ?? there.at(-1);
  });

  function remove(): void {
    const clues = variant.value.clues?.flatMap((one) =>
      one === removable.value ? without(one, picks.value) : [one],
    );
    puzzle.value = draftWith(puzzle.value, { clues });
    reset();
  }

  return {
    ...{ rule, kind, form, clue, cells, digits, isLaid, isDrawn, removable },
    ...{ pick, lift, stretch, type, setDigits, backspace, remove, reset },
    save: () => void (isDrawn.value && reset()),
  };
}

export type ClueTool = ReturnType<typeof useClueTool>;
