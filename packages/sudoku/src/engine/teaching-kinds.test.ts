import { expect, test } from "vitest";
import * as classic from "../index.ts";
import { digitAt } from "../geometry/digits.ts";
import { apply, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { Scene } from "../logic/scene.ts";
import { Random } from "../puzzle/random.ts";
import { checked } from "../puzzle/sudoku.ts";
import { isSound } from "../testing/checks.ts";
import { deepPuzzle } from "../testing/mixed.ts";
import { REFERENCE } from "../testing/reference.ts";
import { applyStep, explain, hint, rate, toSvg } from "../variants/index.ts";
import { problemOf } from "./open.ts";
import { nextFindings } from "./rating-ladder.ts";
import { teachingLadderOf } from "./teaching-ladder.ts";

const TEACHING = { ladder: "teaching" };
const UNIQUENESS = /rectangle|bug|unique/;

const KINDS = {
  diagonal: [9, { diagonals: true }, 8],
  jigsaw: [9, { jigsaw: true }, 8],
  "jigsaw with some cages": [9, { jigsaw: true, cages: true }, 5],
  "16x16": [16, { fewest: 104 }, 4],
  "diagonal 16x16": [16, { diagonals: true, fewest: 104 }, 2],
};

test.each(Object.keys(KINDS))("whatever any rung finds on a %s is sound", (name) => {
  const [size, rules, count] = KINDS[name];
  const met = new Set();
  for (let seed = 0; seed < count; seed++) {
    const { puzzle, solution } = deepPuzzle(seed, size, rules);
    const problem = problemOf(checked(puzzle));
    const [grid, random] = [Grid.of(problem.givens, problem.shape), new Random(seed)];
    // As a player's notes leave it: some false candidates gone at random, and the singles made.
    for (let i = 0; i < size * size; i++) {
      const [cell, digit] = [random.below(size * size), random.below(size) + 1];
      if (digitAt(solution, cell) !== digit) grid.strike(cell, digit);
    }
    for (
      let found;
      grid.blanks > 4 * size && (found = nextFindings(grid, problem.ladder.rungs, 23)[0]);
    )
      apply(grid, found);
    const scene = new Scene(grid, problem, "patterns");
    const rungs = teachingLadderOf(problem).filter(({ techniques }) => !/plus/.test(techniques[0]));
    const steps = [...new Set(rungs.map(({ find }) => find))]
      .flatMap((find) => find(scene))
      .map((found) => stepOn(problem.shape, found));
    expect(steps.filter((step) => !isSound(step, solution))).toEqual([]);
    for (const { technique } of steps) met.add(technique);
  }
  const expected = "grouped-chain als-xz death-blossom dynamic-forcing-chains";
  expect([...met]).toEqual(expect.arrayContaining(expected.split(" ")));
  expect(met.size).toBeGreaterThan(30);
  expect([...met].some((technique) => UNIQUENESS.test(technique))).toBe(name === "16x16");
});

test.each([{ diagonals: true }, { jigsaw: true }])(
  "it finishes what the rating ladder cannot: %o",
  (rules) => {
    const { puzzle, solution } = [1, 2, 3, 4, 5, 6]
      .map((seed) => deepPuzzle(seed, 9, rules))
      .find(({ puzzle }) => rate(puzzle).lowerBound);
    let position = { puzzle };
    for (const step of explain(puzzle, TEACHING)) {
      expect(hint(position, TEACHING)).toEqual({ kind: "step", ...step });
      expect(toSvg(position, { step })).not.toMatch(/NaN|undefined/);
      position = applyStep(position, step);
    }
    expect(position.digits).toBe(solution);
  },
);

test("a 9 × 9 with no rule is the same puzzle in both entries", () => {
  const variant = { size: 9, givens: REFERENCE, diagonals: false, cages: [] };
  expect([rate(variant), explain(variant)]).toEqual([
    classic.rate(REFERENCE),
    classic.explain(REFERENCE),
  ]);
});
