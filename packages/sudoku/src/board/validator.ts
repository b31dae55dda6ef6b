import { columnOf, rowOf, UNITS, type UnitKind } from "../geometry/cells.ts";
import { toCells, type Puzzle } from "./puzzle.ts";

/** A digit that stands more than once in one unit. */
export interface Conflict {
  unit: UnitKind;
  /** Which row, column or box, counted from 0. */
  index: number;
  digit: number;
  cells: { row: number; col: number }[];
}

/** Checks a board, as it stands at each call, for repeated digits. */
export class Validator {
  private readonly board: Puzzle;

  constructor(board: Puzzle) {
    this.board = board;
  }

  isValid(): boolean {
    return this.conflicts().length === 0;
  }

  /** Every repeat: those in rows, then in columns, then in boxes. */
  conflicts(): Conflict[] {
    const values = toCells(this.board);
    const conflicts: Conflict[] = [];
    for (const { kind, index, cells } of UNITS) {
      let seen = 0;
      let repeated = 0;
      for (const cell of cells) {
        repeated |= seen & (1 << values[cell]!);
        seen |= 1 << values[cell]!;
      }
      for (let digit = 1; digit <= 9; digit++) {
        if (!(repeated & (1 << digit))) continue;
        const places = cells
          .filter((cell) => values[cell] === digit)
          .map((cell) => ({ row: rowOf(cell), col: columnOf(cell) }));
        conflicts.push({ unit: kind, index, digit, cells: places });
      }
    }
    return conflicts;
  }
}
