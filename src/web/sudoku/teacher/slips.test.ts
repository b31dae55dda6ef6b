import { solve } from "ninedots-sudoku";
import { positionOf } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import {
  AUTO,
  player,
  put,
  PUZZLE,
  START,
} from "../../../../packages/sudoku/src/game/testing/players.ts";
import { slipsInNotes } from "./slips.ts";

// The first row is solved by 8 5 9 6 1 2 4 3 7.
const columnsOfSlips = (...gestures) =>
  slipsInNotes(positionOf(player("a").play(START, ...gestures)), solve(PUZZLE)).map(
    ({ col }) => col,
  );

test("corner notes slip when they hold neither the cell's digit nor the digit's place", () => {
  expect(columnsOfSlips(put("corner", 1, 2))).toEqual([2]);
  expect(columnsOfSlips(put("corner", 1, 2), put("corner", 9, 2))).toEqual([]);
  expect(columnsOfSlips(put("corner", 1, 2, 4))).toEqual([]);
  expect(columnsOfSlips(put("corner", 6, 2, 4))).toEqual([2, 4]);
});

test("a cell that has lost all its automatic notes is a slip, and one without notes is not", () => {
  expect(columnsOfSlips(AUTO, ...[1, 3, 6, 9].map((digit) => put("centre", digit, 2)))).toEqual([
    2,
  ]);
  expect([columnsOfSlips(AUTO), columnsOfSlips()]).toEqual([[], []]);
});
