import { expect, test } from "vitest";
import { toCells } from "../board/puzzle.ts";
import { CLASSIC } from "../geometry/shape.ts";
import { solve, TECHNIQUES } from "../index.ts";
import { apply, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { Random } from "../puzzle/random.ts";
import { isSound } from "../testing/checks.ts";
import { CLASSIC_LADDER, nextFinding } from "./rating-ladder.ts";
import rated from "./fixtures/rated.json";

/** Positions off the easiest path too, as a player's notes make them: false candidates go at random. */
function* positions() {
  const random = new Random(1);
  for (const { puzzle } of rated) {
    const solution = solve(puzzle);
    const grid = Grid.of(toCells(puzzle));
    for (let round = 0; round < 3 && grid.blanks > 0; round++) {
      for (let finding; (finding = nextFinding(grid, 15));) apply(grid, finding);
      if (grid.blanks > 0) yield { grid, solution };
      for (let i = 0; i < 40; i++) {
        const [cell, digit] = [random.below(81), random.below(9) + 1];
        if (Number(solution[cell]) !== digit) grid.strike(cell, digit);
      }
    }
  }
}

test("everything that any technique finds is sound, easier steps or not", () => {
  // What the fixtures show on their easiest paths is checked there.
  const met = new Set(rated.flatMap(({ shows }) => shows.map((kind) => kind.split(" ")[0])));
  for (const { grid, solution } of positions()) {
    const steps = CLASSIC_LADDER.rungs
      .flatMap(({ find }) => find(grid, 20).slice(0, 20))
      .map((found) => stepOn(CLASSIC, found));
    expect(steps.filter((step) => !isSound(step, solution))).toEqual([]);
    for (const step of steps) met.add(step.technique);
  }
  const all = TECHNIQUES.filter((one) => !one.teachingOnly).map(({ technique }) => technique);
  expect(all.filter((technique) => !met.has(technique))).toEqual([]);
});

test("the techniques are listed by rating", () => {
  const ratings = TECHNIQUES.map(({ rating }) => rating);
  expect(ratings).toEqual([...ratings].sort((a, b) => a - b));
});
