// The board that one member plays on.
import { digitsOf, lineOf, placedIn } from "ninedots-sudoku/game";
import {
  type RoomBoard,
  EMPTY_BOARD,
  headStartOf,
  type Member,
} from "../../contract/room-rules.ts";
import type { Deal, State } from "./state.ts";

export const sudokuOf = ({ deal }: State) => deal as Extract<Deal, { puzzle: string }>;

const isRace = ({ room }: State) => room.round?.mode === "race";

export const boardOf = (state: State, { id }: Member): RoomBoard =>
  isRace(state) ? (state.boards[id] ?? EMPTY_BOARD) : state.room.board;

export function givensOf(state: State, member: Member): number[] {
  const { puzzle, solution, spare } = sudokuOf(state);
  const givens = digitsOf(puzzle);
  if (!isRace(state) || !member.easier) return givens;
  const right = digitsOf(solution);
  for (const cell of spare.slice(0, headStartOf(state.room.blanks, member))) {
    givens[cell] = right[cell]!;
  }
  return givens;
}

/** A puzzle's text begins with its givens. What follows them, such as cages, is the same for all. */
export function puzzleOf(state: State, member: Member): string {
  const givens = lineOf(givensOf(state, member));
  return givens + sudokuOf(state).puzzle.slice(givens.length);
}

export function gridOf(state: State, member: Member): string {
  const digits = givensOf(state, member);
  for (const [cell, { digit }] of placedIn(boardOf(state, member).log, digits)) {
    digits[cell] = digit;
  }
  return lineOf(digits);
}
