import { expect, test } from "vitest";
import { fillGrid } from "../generator/fill.ts";
import { digOut } from "../generator/order-search.ts";
import { upTo } from "../geometry/cells.ts";
import { apply } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { Random } from "../puzzle/random.ts";
import { classicProblem } from "./problem.ts";
import { rate, rateUpTo } from "./rate.ts";
import { nextFinding } from "./rating-ladder.ts";

function stepByStep(cells, ceiling) {
  const grid = Grid.of(cells);
  let hardest = { tenths: 0, technique: "none" };
  for (let finding; (finding = nextFinding(grid, ceiling)); apply(grid, finding)) {
    if (finding.tenths > hardest.tenths) hardest = finding;
  }
  return grid.blanks === 0 ? hardest : { tenths: Infinity };
}

test("steps made many at once give the rating that the ladder gives one by one", () => {
  const random = new Random(1);
  const met = new Set();
  for (let round = 0; round < 3000; round++) {
    const solution = fillGrid(random);
    const cells = digOut(solution, random.shuffled(upTo(81)));
    for (let more = round % 5 ? 0 : random.below(150); more > 0; more--) {
      const cell = random.below(81);
      cells[cell] = solution[cell];
    }
    const ceiling = round % 3 ? 50 : random.below(50);
    const { tenths, technique } = stepByStep(cells, ceiling);
    expect(rateUpTo(classicProblem(cells), ceiling)).toBe(tenths);
    if (technique) expect(rate(classicProblem(cells))).toEqual({ rating: tenths / 10, technique });
    met.add(technique);
  }
  expect(met.size).toBeGreaterThan(18);
});
