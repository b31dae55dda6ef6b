import { expect, test } from "vitest";
import { toCells } from "../board/puzzle.ts";
import { PUZZLES } from "../course/puzzles.ts";
import { CLASSIC } from "../geometry/shape.ts";
import { applyStep, explain, findSteps, hint, solve, TEACHING_ORDER } from "../index.ts";
import { LESSONS } from "../lessons/lessons.ts";
import { apply, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { Scene } from "../logic/scene.ts";
import { Random } from "../puzzle/random.ts";
import { isSound } from "../testing/checks.ts";
import { classicProblem } from "./problem.ts";
import { nextFinding } from "./rating-ladder.ts";
import { teachingLadderOf } from "./teaching-ladder.ts";
import rated from "./fixtures/rated.json";

const TEACHING = { ladder: "teaching" };
const isForcing = (technique) => /forcing|nishio/.test(technique);

test("forcing chains come last, and nothing before them is called one", () => {
  const first = TEACHING_ORDER.findIndex(isForcing);
  expect(TEACHING_ORDER.slice(first).every(isForcing)).toBe(true);
  expect(first).toBeGreaterThan(45);
});

test("whatever any rung finds is sound, off the easiest path too", () => {
  const random = new Random(1);
  const met = new Set();
  const classic = LESSONS.filter(({ kind }) => kind === "classic");
  for (const puzzle of classic.map(({ id }) => PUZZLES[id][1])) {
    const [givens, solution] = [toCells(puzzle), solve(puzzle)];
    const grid = Grid.of(givens);
    // As a player's notes leave it: the singles are made, and some false candidates gone at random.
    for (let i = 0; i < 25; i++) {
      const [cell, digit] = [random.below(81), random.below(9) + 1];
      if (Number(solution[cell]) !== digit) grid.strike(cell, digit);
    }
    for (let finding; grid.blanks > 25 && (finding = nextFinding(grid, 23));) apply(grid, finding);
    const scene = new Scene(grid, { givens }, "next");
    const finders = teachingLadderOf(classicProblem(givens))
      .filter(({ techniques }) => !isForcing(techniques[0]))
      .map(({ find }) => find);
    const steps = [...new Set(finders)]
      .flatMap((find) => find(scene))
      .map((found) => stepOn(CLASSIC, found));
    expect(steps.filter((step) => !isSound(step, solution))).toEqual([]);
    for (const { technique } of steps) met.add(technique);
  }
  expect(met.size).toBeGreaterThan(45);
});

test("hint after hint walks the path of explain, and each step is among its technique's", () => {
  const puzzle = PUZZLES["als-xz"][0];
  let position = { puzzle };
  for (const step of explain(puzzle, TEACHING)) {
    expect(hint(position, TEACHING)).toEqual({ kind: "step", ...step });
    const effects = findSteps(position, step.technique, TEACHING).map((one) => [
      one.placements,
      one.eliminations,
    ]);
    expect(effects).toContainEqual([step.placements, step.eliminations]);
    position = applyStep(position, step);
  }
  expect(hint(position, TEACHING)).toEqual({ kind: "solved" });
});

test("of equal steps, the hint is the shortest to explain", () => {
  const puzzle = PUZZLES["hidden-single-line"][0];
  const sizes = findSteps(puzzle, "hidden-single-box").map(({ cells }) => cells.length);
  expect(Math.max(...sizes)).toBeGreaterThan(Math.min(...sizes));
  expect(hint(puzzle, TEACHING).cells).toHaveLength(Math.min(...sizes));
});

test("where the rating ladder needs a forcing chain or a cycle, the teaching one names a pattern", () => {
  const some = rated.filter(({ rating }) => rating >= 6.5 && rating <= 7.3);
  expect(some.length).toBeGreaterThan(3);
  for (const { puzzle } of some) {
    const steps = explain(puzzle, TEACHING);
    expect(
      steps.filter(({ technique }) => isForcing(technique) || /cycle/.test(technique)),
    ).toEqual([]);
    expect(steps.reduce(applyStep, puzzle).digits).toBe(solve(puzzle));
  }
});

test("the rating ladder is the default, and an unknown one is named", () => {
  const puzzle = PUZZLES["w-wing"][0];
  expect(explain(puzzle)).toEqual(explain(puzzle, { ladder: "rating" }));
  expect(explain(puzzle).map(({ technique }) => technique)).not.toContain("w-wing");
  expect(() => hint(puzzle, { ladder: "rope" })).toThrow('no ladder "rope"');
});
