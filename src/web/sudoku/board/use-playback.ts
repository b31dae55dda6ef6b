import { digitsOf, type Game, positionOf } from "ninedots-sudoku/game";
import { computed, ref } from "vue";
import { useInterval } from "../../shell/lifecycle.ts";
import type { CellMarks } from "./marks.ts";

const STEP_MS = 350;

/** A game's board after any of its moves, with the wrong digits marked. */
export function usePlayback(game: () => Game, solution: () => string) {
  /** How many entries are shown. Undefined is the end, and follows a game that goes on. */
  const chosen = ref<number>();
  const playing = ref(false);
  const shown = computed(() => Math.min(chosen.value ?? Infinity, game().log.length));
  const last = computed(() => game().log[shown.value - 1]);
  const position = computed(() => positionOf({ ...game(), log: game().log.slice(0, shown.value) }));

  const board = computed(() => {
    const right = digitsOf(solution());
    const marks: CellMarks = position.value.digits.map((digit, cell) =>
      digit && digit !== right[cell] ? "wrong" : undefined,
    );
    const selection = last.value && "cells" in last.value.move ? last.value.move.cells : [];
    return { position: position.value, marks, selection };
  });

  function seek(to: number): void {
    chosen.value = to < game().log.length ? to : undefined;
    if (chosen.value === undefined) playing.value = false;
  }

  function toggle(): void {
    playing.value = !playing.value;
    if (playing.value) chosen.value ??= 0;
  }
  useInterval(STEP_MS, () => playing.value && seek(shown.value + 1));

  const ms = computed(() => (chosen.value === undefined ? game().ms : (last.value?.ms ?? 0)));
  return { board, shown, ms, playing, seek, toggle, length: computed(() => game().log.length) };
}

export type Playback = ReturnType<typeof usePlayback>;
