// Which board a player has on a grid, and so which tools are in view.
import type { BoardState } from "ninedots-sudoku/game";
import { computed, type Ref, watchEffect } from "vue";
import type { SudokuBoard } from "../../../contract/group-rules.ts";
import { classPlay } from "../../shell/class-play.ts";
import { report } from "../../shell/errors.ts";
import { gridOf, type Tool, toolsOf, usualBoard } from "./boards.ts";
import { addHabit, hasHabit, learnFromSavedGames } from "./habits.ts";
import { options } from "./options.ts";

export interface Tools {
  board: SudokuBoard;
  has(tool: Tool): boolean;
  options: { digitFirst: boolean; highlightEquals: boolean };
}

/** `lacking` are the tools that this game allows on no board. */
export function useTools(position: Readonly<Ref<BoardState>>, lacking: readonly Tool[]): Tools {
  const { size, cages, drawnOnly } = position.value.shape;
  if (drawnOnly) lacking = [...lacking, "hint", ...(drawnOnly.solution ? [] : ["check" as const])];
  const grid = gridOf(size);
  learnFromSavedGames().catch(report);
  watchEffect(() => options.digitFirst && addHabit(`${grid} digitFirst`));

  const chosen = computed(
    () => classPlay.value?.board ?? options[`${grid}Board`] ?? (options.expert ? "expert" : null),
  );
  const board = computed({
    get: () => chosen.value ?? usualBoard(size),
    set: (name) => (options[`${grid}Board`] = name),
  });

  /** What is switched on stays in view, so that it can be switched off. Cages are added up and noted. */
  function isNeeded(tool: Tool): boolean {
    if (tool === "digitFirst") return options.digitFirst;
    if (tool === "candidates") return position.value.automatic;
    return (cages.length > 0 || !!drawnOnly) && (tool === "several" || tool === "centre");
  }

  const has = (tool: Tool): boolean =>
    !lacking.includes(tool) &&
    (toolsOf(board.value, size).includes(tool) ||
      isNeeded(tool) ||
      (!chosen.value && hasHabit(`${grid} ${tool}`)));

  return {
    has,
    options,
    get board() {
      return board.value;
    },
    set board(name) {
      board.value = name;
    },
  };
}
