import type { Move, SavedGame } from "../../contract/sudoku-game.ts";
import { digitsOf } from "./cells.ts";
import { applyMove, startOf, type Position } from "./position.ts";

/** The positions that undo and redo can reach, and which of them is on the board. */
export interface Timeline {
  positions: Position[];
  index: number;
}

type Played = Pick<SavedGame, "puzzle"> & { moves: readonly Move[] };

export function timelineOf({ puzzle, moves }: Played): Timeline {
  const positions = [startOf(puzzle)];
  let index = 0;
  for (const move of moves) {
    if (move.type === "undo") index = Math.max(0, index - move.count);
    else if (move.type === "redo") index = Math.min(positions.length - 1, index + 1);
    else {
      positions.length = index + 1;
      positions.push(applyMove(positions[index++]!, move));
    }
  }
  return { positions, index };
}

export function positionOf(game: Played): Position {
  const { positions, index } = timelineOf(game);
  return positions[index]!;
}

/** How many undos reach the last position with no wrong digit. A slip already mended costs nothing. */
export function stepsSinceMistake({ positions, index }: Timeline, solution: string): number {
  const right = digitsOf(solution);
  const lastSound = positions
    .slice(0, index + 1)
    .findLastIndex(({ digits }) => digits.every((digit, cell) => !digit || digit === right[cell]));
  return index - lastSound;
}
