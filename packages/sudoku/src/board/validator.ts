import { placeOf } from "../geometry/cells.ts";
import type { UnitKind } from "../geometry/rule.ts";
import { CLASSIC } from "../geometry/shape.ts";
import { type Puzzle, toCells } from "./puzzle.ts";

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
    for (const [unit, { kind, cells }] of CLASSIC.areas.entries()) {
      let seen = 0;
      let repeated = 0;
      for (const cell of cells) {
        repeated |= seen & (1 << values[cell]!);
        seen |= 1 << values[cell]!;
      }
      for (let digit = 1; digit <= 9; digit++) {
        if (!(repeated & (1 << digit))) continue;
        const places = cells.filter((cell) => values[cell] === digit).map((cell) => placeOf(cell));
        conflicts.push({ unit: kind as UnitKind, index: unit % 9, digit, cells: places });
      }
    }
    return conflicts;
  }
}
