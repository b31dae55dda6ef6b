import { InvalidValueError } from "../puzzle/errors.ts";

/** What one cell holds. It never changes: a board replaces it. */
export class CellValue {
  /** 1 to 9, or 0 for an empty cell. */
  readonly value: number;
  /** Whether the cell is a given. */
  readonly locked: boolean;

  constructor(value = 0, locked = false) {
    if (!Number.isInteger(value) || value < 0 || value > 9) throw new InvalidValueError(value);
    this.value = Math.abs(value); // -0 becomes 0
    this.locked = locked;
  }
}
