import { expect, test } from "vitest";
import { Board, Validator } from "../index.ts";
import { REFERENCE, REFERENCE_SOLUTION } from "../testing/reference.ts";

test.each([REFERENCE, REFERENCE_SOLUTION, ".".repeat(81)])("%s is valid", (line) => {
  const validator = new Validator(Board.fromLine(line));
  expect(validator.isValid()).toBe(true);
  expect(validator.conflicts()).toEqual([]);
});

test.each([
  ["row", 4, { row: 4, col: 0 }],
  ["column", 7, { row: 0, col: 7 }],
  ["box", 5, { row: 3, col: 6 }],
])("a repeat in a %s is named with its cells", (unit, index, other) => {
  const board = Board.fromLine(".".repeat(81));
  const validator = new Validator(board);
  board.insertInPlace(other.row, other.col, 6);
  board.insertInPlace(4, 7, 6);
  expect(validator.isValid()).toBe(false);
  expect(validator.conflicts()).toEqual([
    { unit, index, digit: 6, cells: [other, { row: 4, col: 7 }] },
  ]);
});

test("one pair can conflict in two units", () => {
  const conflicts = new Validator("11".padEnd(81, ".")).conflicts();
  expect(conflicts.map(({ unit }) => unit)).toEqual(["row", "box"]);
});
