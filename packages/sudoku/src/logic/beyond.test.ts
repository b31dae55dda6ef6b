import { expect, test, vi } from "vitest";
import { applyStep, explain, hint, rate, solve } from "../index.ts";
import rated from "./fixtures/rated.json";
import { isSound } from "./testing/checks.ts";

// Puzzles that outlast every technique are too rare to generate, so the hardest ones are withheld.
vi.mock("./chains/forcing-chains.ts", async (original) => ({
  ...(await original()),
  dynamicChains: () => [],
}));

test("where the techniques run out, that is said, and nothing is guessed", () => {
  const { puzzle } = rated.at(-1);
  expect(rate(puzzle)).toEqual({ rating: 9.5, technique: "beyond", lowerBound: true });
  const steps = explain(puzzle);
  expect(steps.every((step) => isSound(step, solve(puzzle)))).toBe(true);
  expect(hint(steps.reduce(applyStep, puzzle))).toEqual({ kind: "beyond" });
});
