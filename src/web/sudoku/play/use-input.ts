import type { BoardState } from "ninedots-sudoku/game";
import { CELL_COLOURS } from "ninedots-sudoku/game";
import { computed, ref, watch, type Ref } from "vue";
import { useSelection, type Pick } from "../board/selection.ts";
import { type KeyIntent, type Mode, MODES } from "../keys.ts";
import type { OpenGame } from "./use-game.ts";
import type { Pen } from "./use-pen.ts";
import type { Tools } from "./use-tools.ts";

/** While colouring or drawing, the eraser leaves digits and notes alone. */
const ERASED_IN: Partial<Record<Mode, "colours" | "drawing">> = {
  colour: "colours",
  draw: "drawing",
};

/** Turns taps on the board and the pad, and keys, into moves. Drawing takes a `pen`. */
export function useInput(
  position: Ref<BoardState>,
  play: OpenGame["play"],
  tools: Tools,
  pen?: Pen,
) {
  const { options } = tools;
  const selection = useSelection(() => position.value.shape.size);
  const mode = ref<Mode>("digit");
  /** The last pad key pressed with nothing selected, or the one held in digit-first input. */
  const held = ref<number>();
  watch(
    () => options.digitFirst,
    () => (held.value = undefined),
  );

  const expert = computed(() => (tools.has("draw") ? pen : undefined));
  const modes = computed(() => MODES.filter((one) => one === "digit" || tools.has(one)));
  watch(modes, (offered) => offered.includes(mode.value) || (mode.value = "digit"));

  function enter(key: number, cells: number[], as = mode.value): void {
    if (cells.length === 0) return;
    if (key === 0) return play({ type: "erase", cells: [...cells], only: ERASED_IN[as] });
    if (as === "draw") return pen?.touch(cells, key);
    if (as === "colour") {
      if (key > CELL_COLOURS) return;
      if (expert.value) return expert.value.tint([...cells], key);
      return play({ type: "colour", cells: [...cells], colour: key });
    }
    // One digit in several cells can only be meant as a note.
    const type = as === "digit" && cells.length > 1 ? "centre" : as;
    play({ type, cells: [...cells], digit: key });
  }

  function pick(cell: number, how: Pick): void {
    // A finger that slides must not turn the next digit into notes.
    if (how === "add" && !tools.has("several")) return;
    const painting = options.digitFirst && held.value !== undefined;
    selection.pick(cell, painting || !tools.has("several") ? "only" : how);
    if (!painting) {
      // A small child picks the fish, and then its place.
      const isEmpty = !position.value.digits[cell];
      if (tools.board === "simple" && held.value && isEmpty) enter(held.value, [cell]);
      held.value = undefined;
    } else if (position.value.givens[cell] && mode.value !== "colour") {
      if (how === "only") held.value = position.value.givens[cell];
    } else if (how !== "add" || mode.value !== "digit") enter(held.value!, [cell]);
  }

  function press(key: number): void {
    if (options.digitFirst || selection.cells.value.length === 0) {
      held.value = held.value === key ? undefined : key;
      selection.clear();
    } else enter(key, selection.cells.value);
  }

  function follow(intent: KeyIntent): void {
    switch (intent.type) {
      case "enter": {
        // A held key reaches a kind of note that is out of view, but not on the simple board.
        const reaches = tools.board !== "simple" || modes.value.includes(intent.mode!);
        return enter(intent.digit, selection.cells.value, reaches ? intent.mode : undefined);
      }
      case "erase":
        return enter(0, selection.cells.value);
      case "move":
        if (selection.cells.value.length === 0) return selection.move(0, 0, false);
        return selection.move(intent.rows, intent.columns, intent.extend && tools.has("several"));
      case "mode":
        return void (modes.value.includes(intent.mode) && (mode.value = intent.mode));
      case "undo":
      case "redo":
        return play(intent.type);
      case "deselect":
        return void selection.clear();
      case "select-all":
        return void (tools.has("several") && selection.selectAll());
    }
  }

  const spotlight = computed(() => {
    const [cell, second] = selection.cells.value;
    const selected = cell === undefined || second !== undefined ? 0 : position.value.digits[cell]!;
    const onPad = mode.value !== "colour" && (options.digitFirst || cell === undefined);
    return options.highlightEquals ? (onPad && held.value) || selected : 0;
  });

  return { selection, mode, modes, held, spotlight, pick, press, follow, play };
}
