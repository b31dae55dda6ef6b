import { conflictsIn, digitsOf, shapeOf, variantOf } from "ninedots-sudoku/game";
import { CLUES } from "ninedots-sudoku/setting";
import { solve } from "ninedots-sudoku/variants";
import { expect, test } from "vitest";
import texts from "../../../locales/en/clues.json";
import { exampleOf } from "./examples.ts";

test.each(Object.keys(CLUES))("%s has a name, a sentence and an example that keeps it", (rule) => {
  expect([texts.names[rule], texts.rules[rule]]).toEqual([expect.any(String), expect.any(String)]);
  const { puzzle, crossed } = exampleOf(rule);
  const [digits, shape] = [digitsOf(puzzle), shapeOf(puzzle)];
  expect(conflictsIn(digits, shape)).toEqual([]);
  if (CLUES[rule].form !== "everywhere") expect(solve(variantOf(puzzle))).toHaveLength(81);
  for (const [key] of digits.flatMap((_, cell) => shape.rules[0].phrasesAt(cell)))
    expect({ clues: texts }).toHaveProperty(key);
  for (const cell of crossed) expect(conflictsIn(digits.with(cell, 5), shape)).toContain(cell);
});
