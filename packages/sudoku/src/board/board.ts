import { columnOf, rowOf } from "../geometry/cells.ts";
import { lineOf } from "../geometry/digits.ts";
import type { UnitKind } from "../geometry/rule.ts";
import { CLASSIC } from "../geometry/shape.ts";
import { InvalidPuzzleError, InvalidValueError, LockedCellError } from "../puzzle/errors.ts";
import { CellValue } from "./cell-value.ts";
import { drawSudoku } from "./layout.ts";
import { toCells } from "./puzzle.ts";
import { Validator } from "./validator.ts";

type Row = readonly CellValue[];

const isNine = (list: unknown) => Array.isArray(list) && list.length === 9;
const isIndex = (index: number) => Number.isInteger(index) && index >= 0 && index < 9;

function checkedCell(value: number, locked: boolean): CellValue {
  // CellValue's own default would turn a missing value into an empty cell.
  if (value === undefined) throw new InvalidValueError(value);
  return new CellValue(value, locked);
}

/** A 9×9 grid, indexed like an array: `board[row][col]`. */
export class Board {
  readonly [row: number]: Row;

  /** Takes nine rows of nine numbers, with 0 for a blank. Every filled cell becomes locked. */
  constructor(rows: readonly (readonly number[])[]) {
    if (!isNine(rows) || !Array.from(rows).every(isNine)) {
      throw new InvalidPuzzleError("A board takes nine rows of nine numbers");
    }
    Object.assign(
      this,
      rows.map((row) => Array.from(row, (value) => checkedCell(value, value !== 0))),
    );
  }

  /** Takes 81 cells, with `.` or `0` for a blank. */
  static fromLine(line: string): Board {
    const cells = toCells(line);
    return new Board(CLASSIC.units.slice(0, 9).map((row) => row.map((cell) => cells[cell]!)));
  }

  rows(): CellValue[][] {
    return this.units("row");
  }

  columns(): CellValue[][] {
    return this.units("column");
  }

  /** The 3×3 boxes, in reading order. */
  subgroups(): CellValue[][] {
    return this.units("box");
  }

  /** Whether no cell is empty, right or wrong. */
  isFilled(): boolean {
    return !this.toLine().includes(".");
  }

  /** Whether no digit repeats in a row, column or box. */
  isValid(): boolean {
    return new Validator(this).isValid();
  }

  /** Whether both boards have the same value in every cell, locked or not. */
  equals(other: Board): boolean {
    return other instanceof Board && this.toLine() === other.toLine();
  }

  /** The rows as they would be with `value` in that cell. The board stays as it is. */
  insert(row: number, col: number, value: number): CellValue[][] {
    const cell = this.replacement(row, col, value);
    const rows = this.rows();
    rows[row]![col] = cell;
    return rows;
  }

  /** Puts `value` in that cell; 0 clears it. */
  insertInPlace(row: number, col: number, value: number): void {
    const cell = this.replacement(row, col, value);
    (this[row] as CellValue[])[col] = cell;
  }

  /** The 81 cells in reading order, with `.` for a blank. */
  toLine(): string {
    return lineOf(toCells(this));
  }

  /** The `.sudoku` layout, final newline included. */
  toString(): string {
    return drawSudoku(this.toLine());
  }

  private units(kind: UnitKind): CellValue[][] {
    return CLASSIC.areas
      .filter((unit) => unit.kind === kind)
      .map((unit) => unit.cells.map((cell) => this[rowOf(cell)]![columnOf(cell)]!));
  }

  private replacement(row: number, col: number, value: number): CellValue {
    if (!isIndex(row) || !isIndex(col)) {
      throw new RangeError(`Rows and columns count from 0 to 8, so there is no [${row}][${col}]`);
    }
    const cell = checkedCell(value, false);
    if (this[row]![col]!.locked) throw new LockedCellError(row, col);
    return cell;
  }
}
