// The move that a player's act comes to, if it comes to any.
import {
  applyMove,
  type Author,
  type BoardState,
  type Game,
  type Gesture,
} from "ninedots-sudoku/game";
import { looksSame, type Move, moveFor, redoFor, undoFor } from "ninedots-sudoku/game";

/** With no move of its own left, a device takes back those that the player made elsewhere. */
export function stepIn({ log }: Game, way: "undo" | "redo", { name }: Author): Move | undefined {
  const find = way === "undo" ? undoFor : redoFor;
  return find(log, name) ?? find(log);
}

export function changeBy(position: BoardState, gesture: Gesture): Move | undefined {
  const move = moveFor(position, gesture);
  return looksSame(position, applyMove(position, move)) ? undefined : move;
}
