import { expect, test } from "vitest";
import * as sudoku from "../index.ts";
import { REFERENCE, REFERENCE_SOLUTION } from "../testing/reference.ts";
import rated from "./fixtures/rated.json";

const { applyStep, Board, candidatesOf, explain, hint } = sudoku;

// In the reference puzzle r1c3 is 9, and r1c4 is 6.
const withDigit = (cell, digit) => Array.from({ length: 81 }, (_, i) => (i === cell ? digit : 0));
const withNotes = (cell, notes) => Array.from({ length: 81 }, (_, i) => (i === cell ? notes : []));

test("from the start, the hint is the first step", () => {
  expect(hint(REFERENCE)).toEqual({ kind: "step", ...explain(REFERENCE)[0] });
});

test("a wrong digit comes before a struck candidate, and that before any step", () => {
  const notes = withNotes(3, [3, 7]);
  expect(hint({ puzzle: REFERENCE, digits: withDigit(2, 1), notes })).toEqual({
    kind: "wrong-digit",
    mistakes: [{ row: 0, col: 2, digit: 1 }],
  });
  expect(hint({ puzzle: REFERENCE, digits: withDigit(2, 9), notes })).toEqual({
    kind: "struck-candidate",
    mistakes: [{ row: 0, col: 3, digit: 6 }],
  });
});

test("a board's unlocked digits are the player's", () => {
  const board = Board.fromLine(REFERENCE);
  board.insertInPlace(0, 2, 8);
  expect(hint(board)).toMatchObject({ kind: "wrong-digit", mistakes: [{ digit: 8 }] });
});

test("notes narrow a cell's candidates, but cannot add to them", () => {
  expect(candidatesOf(REFERENCE)[2]).toEqual([1, 3, 6, 9]);
  expect(candidatesOf({ puzzle: REFERENCE, notes: withNotes(2, [8, 9]) })[2]).toEqual([9]);
  expect(candidatesOf(REFERENCE)[0]).toEqual([]);
});

test("notes left under a digit do not matter", () => {
  const position = { puzzle: REFERENCE, digits: REFERENCE_SOLUTION, notes: withNotes(2, [1]) };
  expect(hint(position)).toEqual({ kind: "solved" });
});

test.each([REFERENCE, rated.find(({ rating }) => rating > 7).puzzle])(
  "applying hint after hint walks the same path as explain",
  (puzzle) => {
    let position = { puzzle };
    for (const step of explain(puzzle)) {
      expect(hint(position)).toEqual({ kind: "step", ...step });
      position = applyStep(position, step);
    }
    expect(hint(position)).toEqual({ kind: "solved" });
  },
);

test.each([{ digits: [1, 2] }, { digits: withDigit(2, 10) }, { notes: [[0]] }, { notes: "12" }])(
  "a position with %o is refused",
  (part) => expect(() => hint({ puzzle: REFERENCE, ...part })).toThrow(sudoku.InvalidPuzzleError),
);

test("a puzzle with several solutions is refused, whatever the player has filled in", () => {
  expect(() => hint({ puzzle: ".".repeat(81), digits: REFERENCE })).toThrow(
    sudoku.NoUniqueSolutionError,
  );
});
