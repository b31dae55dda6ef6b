// What a move sounds like. It goes only by what the board shows, so it gives nothing away.
import { type BoardState, conflictsIn, isSolved } from "ninedots-sudoku/game";
import type { Moment } from "../../feel/feel.ts";
import type { CellMarks } from "../board/marks.ts";

export function momentOf(
  before: BoardState,
  { digits, shape }: BoardState,
  shown: { marks: CellMarks; conflicts: boolean },
): Moment | undefined {
  const placed = digits.findIndex((digit, cell) => digit > 0 && digit !== before.digits[cell]);
  if (placed < 0) return undefined;
  if (isSolved(digits, shape)) return "win";
  const conflicts = shown.conflicts ? conflictsIn(digits, shape) : [];
  const looksWrong = (cell: number) => shown.marks[cell] || conflicts.includes(cell);
  if (looksWrong(placed)) return "wrong";
  const isDone = (cells: readonly number[]) =>
    cells.includes(placed) && cells.every((cell) => digits[cell] && !looksWrong(cell));
  return shape.units.some(isDone) ? "unit" : "digit";
}
