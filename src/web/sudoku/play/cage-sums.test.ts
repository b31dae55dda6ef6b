import { startOf, textOf } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { selectionSum } from "./cage-sums.ts";

const cages = [
  { sum: 5, cells: [0, 4] },
  { sum: 7, cells: [6, 7] },
];
const position = startOf(textOf({ size: 4, givens: ".".repeat(16), cages }));

test.each([
  ["a row", [0, 1, 2, 3], 10, 0],
  ["a row and a cage", [0, 1, 2, 3, 6, 7], 17, 0],
  ["two boxes", [0, 1, 4, 5, 8, 9, 12, 13], 20, 0],
  ["a cage and a cell", [0, 4, 5], 5, 1],
])("%s is added up", (_, selection, sum, unknown) => {
  expect(selectionSum(position, selection)).toMatchObject({ sum, unknown });
});
