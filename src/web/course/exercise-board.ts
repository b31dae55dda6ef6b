import type { Exercise } from "ninedots-sudoku/course";
import { digitsOf, maskOf, type BoardState, startOf } from "ninedots-sudoku/game";
import { boardFor } from "../sudoku/teacher/steps.ts";

/** With notes only where the step needs them. */
export const boardOf = ({ puzzle, digits, notes, step }: Exercise): BoardState =>
  boardFor({ ...startOf(puzzle), digits: digitsOf(digits), centre: notes.map(maskOf) }, step);
