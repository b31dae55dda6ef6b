import type { Board } from "./board.ts";
import { InvalidPuzzleError } from "../puzzle/errors.ts";
import { CELLS, columnOf, rowOf } from "../geometry/cells.ts";

/** A board, or a string of 81 cells with `.` or `0` for a blank. */
export type Puzzle = Board | string;

const DOT = 46;
const ZERO = 48;

/** A puzzle's 81 values, with 0 for a blank. */
export function toCells(puzzle: Puzzle, cells: Uint8Array = new Uint8Array(CELLS)): Uint8Array {
  if (typeof puzzle === "string") return readLine(puzzle, cells);
  if (typeof puzzle?.toLine !== "function") {
    throw new InvalidPuzzleError("A puzzle is a Board or a string of 81 cells");
  }
  for (let cell = 0; cell < CELLS; cell++) {
    cells[cell] = puzzle[rowOf(cell)]![columnOf(cell)]!.value;
  }
  return cells;
}

function readLine(text: string, cells: Uint8Array): Uint8Array {
  const line = text.length === CELLS ? text : text.trim();
  if (line.length !== CELLS) {
    throw new InvalidPuzzleError(`A puzzle has 81 cells, but this one has ${line.length}`);
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const code = line.charCodeAt(cell);
    if ((code - DOT) >>> 0 > 11 || code === DOT + 1) {
      throw new InvalidPuzzleError(
        `Cell ${cell + 1} is ${JSON.stringify(line[cell])}, which is neither a digit nor "."`,
      );
    }
    const value = code - ZERO;
    cells[cell] = value & ~(value >> 31); // a dot is negative here, and becomes 0
  }
  return cells;
}
