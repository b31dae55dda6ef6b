import type { Candidate } from "ninedots-sudoku";
import { bitOf, digitsIn, digitsOf, type BoardState } from "ninedots-sudoku/game";
import { columnOf, rowOf } from "../cells.ts";

/** The cells whose notes rule out the right digit in a way that the engine's position cannot show. */
export function slipsInNotes(position: BoardState, solution: string): Candidate[] {
  const { digits, corner, centre, automatic, shape } = position;
  const right = digitsOf(solution);
  const marked = (cell: number, digit: number) => !digits[cell] && corner[cell]! & bitOf(digit);
  // Corner notes list either a cell's digits, or a digit's places in one of its units.
  const isPlaceList = (cell: number, digit: number) =>
    shape.peers[cell]!.some((peer) => right[peer] === digit && marked(peer, digit));
  const cornerSlips = (cell: number) =>
    !marked(cell, right[cell]!) &&
    digitsIn(corner[cell]!).some((digit) => !isPlaceList(cell, digit));

  return [...digits.keys()]
    .filter((cell) => !digits[cell] && ((automatic && !centre[cell]) || cornerSlips(cell)))
    .map((cell) => ({
      row: rowOf(cell, shape.size),
      col: columnOf(cell, shape.size),
      digit: right[cell]!,
    }));
}
