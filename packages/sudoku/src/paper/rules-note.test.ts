import { expect, test } from "vitest";
import { shapeOf } from "../puzzle/sudoku.ts";
import { textOf } from "../variants/index.ts";
import { statedRulesOf } from "./rules-note.ts";

test("a drawn-only puzzle's usual signs are explained, unless its setter has words for them", () => {
  const clues = [{ rule: "x", cells: [0, 1] }];
  const puzzle = { size: 9, givens: ".".repeat(81), clues, drawn: { shapes: [] } };
  const rulesWith = (text) => statedRulesOf(shapeOf(textOf({ ...puzzle, text })));
  expect(rulesWith("Further rules: clone.")).toEqual(["x"]);
  expect(rulesWith("An X is a product.\n\nFurther rules: clone.")).toEqual([]);
});
