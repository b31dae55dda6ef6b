import { expect, test } from "vitest";
import { applyStep, explain, hint, rate, solve } from "../index.ts";
import { isSound } from "../testing/checks.ts";

/** One clue away from the puzzle known as Easter Monster. Such puzzles are too rare to generate. */
const PUZZLE = "1..3....2.9.4...5...6...7...5.9.3.......7.......8...4.7.....6...3...9.8...2.....1";

test("where the techniques run out, that is said, and nothing is guessed", () => {
  const { rating, ...verdict } = rate(PUZZLE);
  expect(verdict).toEqual({ technique: "beyond", lowerBound: true });
  expect(rating).toBeGreaterThanOrEqual(9.5);

  const steps = explain(PUZZLE);
  expect(steps.every((step) => isSound(step, solve(PUZZLE)))).toBe(true);
  expect(hint(steps.reduce(applyStep, PUZZLE))).toEqual({ kind: "beyond" });
});
