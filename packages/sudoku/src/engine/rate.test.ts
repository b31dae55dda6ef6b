import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyStep, Board, candidatesOf, explain, generate, hint, rate, solve } from "../index.ts";
import { REFERENCE, REFERENCE_SOLUTION } from "../testing/reference.ts";
import { lengthTenths } from "../techniques/chains/chain.ts";
// Puzzles from this generator, with the ratings that Sukaku Explainer gave them.
import rated from "./fixtures/rated.json";
import { isSound } from "../testing/checks.ts";

describe.each(rated)("the $rating puzzle that shows $shows", ({ puzzle, rating, shows }) => {
  test("gets its rating from its hardest step", () => {
    const steps = explain(puzzle);
    const hardest = steps.reduce((a, b) => (b.rating > a.rating ? b : a));
    expect(rate(puzzle)).toEqual({ rating, technique: hardest.technique });
    expect(steps.map((step) => `${step.technique} ${step.variant}`)).toEqual(
      expect.arrayContaining(shows),
    );
  });

  test("is solved by steps that speak only of candidates that are there", () => {
    let position = applyStep(puzzle, { placements: [], eliminations: [] });
    for (const step of explain(puzzle)) {
      const candidates = candidatesOf(position);
      const named = [
        ...step.placements,
        ...step.eliminations,
        ...step.candidates,
        ...step.links.flatMap((link) => [...link.from, ...link.to]),
      ];
      expect(named.filter((c) => !candidates[c.row * 9 + c.col].includes(c.digit))).toEqual([]);
      expect(step.cells.length).toBeGreaterThan(0);
      position = applyStep(position, step);
    }
    expect(position.digits).toBe(solve(puzzle));
  });
});

test("a step does not depend on which positions were searched before", () => {
  const hard = rated.filter(({ rating }) => rating > 5.4);
  expect(hard.length).toBeGreaterThan(10);
  for (const { puzzle } of hard) {
    const steps = explain(puzzle);
    const positions = [puzzle];
    for (const step of steps) positions.push(applyStep(positions.at(-1), step));
    // Backwards, each position has candidates that the last had not, so nothing kept from it holds.
    for (let at = steps.length - 1; at >= 0; at--) {
      if (steps[at].rating > 4) expect(hint(positions[at])).toEqual({ kind: "step", ...steps[at] });
    }
  }
});

test("no step contradicts the solution, and the steps reach it", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 52, max: 57 }), (seed, blanks) => {
      const { puzzle, solution } = generate({ blanks, seed });
      const steps = explain(puzzle);
      expect(steps.filter((step) => !isSound(step, solution))).toEqual([]);
      expect(steps.flatMap((step) => step.placements)).toHaveLength(blanks);
    }),
    { numRuns: 200 },
  );
});

test("steps are plain data", () => {
  const steps = explain(rated.at(-1).puzzle);
  expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps);
});

test("a board is rated like its line, and a full grid needs nothing", () => {
  expect(rate(Board.fromLine(REFERENCE))).toEqual(rate(REFERENCE));
  expect(rate(REFERENCE_SOLUTION)).toEqual({ rating: 0, technique: "none" });
  expect(explain(REFERENCE_SOLUTION)).toEqual([]);
});

test.each([
  ["multiple", ".".repeat(81)],
  ["unsolvable", "11" + ".".repeat(79)],
])("a puzzle that is %s is refused", (reason, puzzle) => {
  const error = expect.objectContaining({ name: "NoUniqueSolutionError", reason });
  expect(() => rate(puzzle)).toThrow(error);
  expect(() => explain(puzzle)).toThrow(error);
});

test("a chain's length adds a tenth beyond each of 4, 6, 8, 12, 16 and 24 nodes, less two", () => {
  expect([6, 7, 8, 9, 11, 14, 15, 19, 26, 27].map(lengthTenths)).toEqual([
    0, 1, 1, 2, 3, 3, 4, 5, 5, 6,
  ]);
});
