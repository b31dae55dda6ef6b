import { describe, expect, test } from "vitest";
import {
  Board,
  CellValue,
  InvalidPuzzleError,
  InvalidValueError,
  LockedCellError,
} from "../index.ts";
import { REFERENCE, REFERENCE_GRID, REFERENCE_SOLUTION } from "../testing/reference.ts";
import { piecesOf } from "./layout.ts";

const numbers = () =>
  piecesOf(REFERENCE, 9).map((row) => [...row].map((cell) => Number(cell) || 0));
const values = (units) => units.map((unit) => unit.map((cell) => cell.value));
const reference = () => new Board(numbers());

test("filled cells are locked, and indexed by row and column", () => {
  const board = reference();
  expect(board[1][8]).toEqual(new CellValue(9, true));
  expect(board[8][1]).toEqual(new CellValue(0, false));
});

test("a board is nine rows of nine digits", () => {
  for (const rows of [undefined, [], numbers().slice(1), numbers().with(4, [1]), new Array(9)]) {
    expect(() => new Board(rows)).toThrow(InvalidPuzzleError);
  }
  for (const row of [new Array(9).fill(10), new Array(9)]) {
    expect(() => new Board(numbers().with(0, row))).toThrow(InvalidValueError);
  }
});

test("rows, columns and subgroups", () => {
  const board = reference();
  expect(values(board.rows())).toEqual(numbers());
  expect(values(board.columns())[1]).toEqual([5, 2, 0, 0, 0, 4, 0, 1, 0]);
  expect(values(board.subgroups())[5]).toEqual([0, 0, 2, 9, 0, 0, 0, 0, 0]);
  board.rows()[0].pop();
  expect(board[0]).toHaveLength(9);
});

test.each([
  [REFERENCE, false, true],
  [REFERENCE_SOLUTION, true, true],
  ["1".repeat(81), true, false],
  [REFERENCE.replace("5", "8"), false, false],
])("isFilled and isValid of %s", (line, filled, valid) => {
  expect(Board.fromLine(line).isFilled()).toBe(filled);
  expect(Board.fromLine(line).isValid()).toBe(valid);
});

test("toString, toLine and fromLine", () => {
  expect(reference().toString()).toBe(REFERENCE_GRID);
  expect(reference().toLine()).toBe(REFERENCE);
  expect(Board.fromLine(REFERENCE.replaceAll(".", "0"))).toEqual(reference());
  expect(() => Board.fromLine("123")).toThrow("this one has 3");
});

test("equals compares values, not locks", () => {
  const board = reference();
  expect(board.equals(reference())).toBe(true);
  board.insertInPlace(0, 2, 9);
  expect(board.equals(reference())).toBe(false);
  expect(board.equals(Board.fromLine(REFERENCE.replace(".", "9")))).toBe(true);
  expect(board.equals(null)).toBe(false);
});

test("insert returns new rows and leaves the board", () => {
  const board = reference();
  expect(board.insert(0, 2, 9)[0][2]).toEqual(new CellValue(9, false));
  expect(board).toEqual(reference());
});

test("insertInPlace fills, and 0 clears", () => {
  const board = reference();
  board.insertInPlace(0, 2, 9);
  expect(board[0][2]).toEqual(new CellValue(9, false));
  board.insertInPlace(0, 2, 0);
  expect(board).toEqual(reference());
});

describe.each(["insert", "insertInPlace"])("%s", (method) => {
  test.each([
    ...[10, -1, 1.5, NaN, "3", null, undefined].map((value) => [0, 2, value, InvalidValueError]),
    [0, 0, 1, LockedCellError],
    [9, 0, 1, RangeError],
  ])("refuses [%s][%s] = %s and changes nothing", (row, col, value, error) => {
    const board = reference();
    expect(() => board[method](row, col, value)).toThrow(error);
    expect(board).toEqual(reference());
  });
});
