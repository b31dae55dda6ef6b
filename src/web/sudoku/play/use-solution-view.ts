import { digitsOf, type BoardState } from "ninedots-sudoku/game";
import { shallowRef, watchEffect } from "vue";
import { checkMarks, type CellMarks } from "../board/marks.ts";
import { engine } from "../engine.ts";
import type { OpenGame } from "./use-game.ts";

export interface BoardView {
  position: BoardState;
  marks?: CellMarks;
}

/** The solution, marked where the player had it wrong or had nothing. */
export async function solutionViewOf(puzzle: string, position: BoardState): Promise<BoardView> {
  const solution = (await engine.solve(puzzle))!;
  const shown = { right: undefined, wrong: "differs", missing: "revealed" } as const;
  return {
    position: { ...position, digits: digitsOf(solution) },
    marks: checkMarks(position, solution).map((mark) => shown[mark as keyof typeof shown]),
  };
}

/** That of a game given up. */
export function useSolutionView({ game, position }: OpenGame) {
  const view = shallowRef<BoardView>();
  watchEffect(async () => {
    const { status, daily, puzzle } = game.value;
    // Other people may still be playing a daily puzzle.
    if (status !== "gave-up" || daily) return void (view.value = undefined);
    view.value = await solutionViewOf(puzzle, position.value);
  });
  return view;
}
