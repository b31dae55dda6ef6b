import { UNLEARNED } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { lessonUpNext } from "./parts.ts";

const upNext = (learnt) => lessonUpNext((id) => ({ ...UNLEARNED, ...learnt[id] })).id;

test("reading a later example leaves the next lesson alone, and practising there moves it", () => {
  const rules = { example: 1, found: 3, puzzle: 1 };
  expect(upNext({ rules, "x-wing": { example: 1 } })).toBe("sees");
  expect(upNext({ rules, "x-wing": { example: 1, found: 1 } })).toBe("x-wing");
});
