import { expect, test } from "vitest";
import saved from "./fixtures/version-3.json";
import {
  conflictsIn,
  digitsIn,
  digitsOf,
  isPuzzleText,
  isSolved,
  kindOf,
  lineOf,
} from "./index.ts";
import { outlineOf, positionOf, puzzleOf, shapeOf, textOf, variantOf } from "./index.ts";

const EMPTY = ".".repeat(16);

test("a version 3 game opens with its regions and cages", () => {
  const { digits, centre, shape, givens } = positionOf(saved);
  expect(lineOf(digits)).toBe("123..........4..");
  expect([digitsIn(centre[4]), digitsIn(centre[6])]).toEqual([[4], [1, 2, 4]]);
  expect(shape.cages).toMatchObject([
    { sum: 5, cells: [2, 6] },
    { sum: 2, cells: [8] },
  ]);
  expect(puzzleOf(shape, givens)).toBe(saved.puzzle);
  expect(isSolved(digitsOf("1234432121433412"), shape)).toBe(true);
  expect(isSolved(digitsOf("1243342121344312"), shape)).toBe(false);
});

test("a puzzle has one spelling", () => {
  const cages = [
    { sum: 10, cells: [15, 3, 7, 11] },
    { sum: 3, cells: [1, 0] },
  ];
  const text = textOf({
    size: 4,
    givens: "0".repeat(16),
    regions: "ZZ11ZZ11xxyyxxyy",
    diagonals: false,
    cages,
  });
  expect(text).toBe(`${EMPTY}-k3aaab10adahalap`);
  expect(textOf(variantOf(text))).toBe(text);
  const others = [
    "-k10adahalap3aaab",
    "-d-d",
    "-k03aaab",
    "-k3aaa",
    "-k",
    "-raabbaabbccddccdd",
    "-x",
    ".",
  ];
  expect(others.filter((rules) => isPuzzleText(EMPTY + rules))).toEqual([]);
});

test("a mix of rules is no kind", () => {
  const nine = ".".repeat(81);
  expect([EMPTY, `${EMPTY}-d`, nine, `${nine}-d`, `${nine}-d-k3aaab`].map(kindOf)).toEqual([
    "4x4",
    null,
    "classic",
    "diagonal",
    null,
  ]);
});

test("a cage is in conflict once it cannot make its sum", () => {
  const shape = shapeOf(`${EMPTY}-k6aaabac`);
  const conflicts = (start) => conflictsIn(digitsOf(start.padEnd(16, ".")), shape);
  expect(["4", "42", "123", "124"].map(conflicts)).toEqual([[], [0, 1], [], [0, 1, 2]]);
});

test("an outline turns at inner corners, and goes round holes", () => {
  expect(outlineOf([0, 1, 4], 4, 0.25).map((loop) => loop.join(" "))).toEqual([
    "0.25,0.25 1.75,0.25 1.75,0.75 0.75,0.75 0.75,1.75 0.25,1.75",
  ]);
  expect(outlineOf([0, 1, 2, 4, 6, 8, 9, 10], 4, 0).map(({ length }) => length)).toEqual([4, 4]);
});
