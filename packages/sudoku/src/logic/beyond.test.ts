import { expect, test } from "vitest";
import { applyStep, explain, hint, rate, solve } from "../index.ts";
import { isSound } from "./testing/checks.ts";

/** Arto Inkala's puzzle of 2012. Those that outlast every technique are too rare to generate. */
const PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

test("where the techniques run out, that is said, and nothing is guessed", () => {
  const { rating, ...verdict } = rate(PUZZLE);
  expect(verdict).toEqual({ technique: "beyond", lowerBound: true });
  expect(rating).toBeGreaterThanOrEqual(9.5);

  const steps = explain(PUZZLE);
  expect(steps.every((step) => isSound(step, solve(PUZZLE)))).toBe(true);
  expect(hint(steps.reduce(applyStep, PUZZLE))).toEqual({ kind: "beyond" });
});
