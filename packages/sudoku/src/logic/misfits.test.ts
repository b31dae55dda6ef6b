import { expect, test } from "vitest";
import { fillGrid } from "../generator/fill.ts";
import { cellsIn } from "../geometry/cell-set.ts";
import { upTo } from "../geometry/cells.ts";
import { Random } from "../puzzle/random.ts";
import { Grid } from "./grid.ts";
import { misfitsOf } from "./misfits.ts";

/** The candidates that are in no way to give each row the digit, found by trying all. */
function byTrial(grid, digit) {
  const mayHave = (cell) => grid.has(cell, digit) || grid.values[cell] === digit;
  const layouts = grid.shape.units
    .slice(0, 9)
    .reduce(
      (ways, row) =>
        ways.flatMap((way) =>
          row
            .filter((cell) => mayHave(cell) && !way.some((other) => grid.shape.sees(cell, other)))
            .map((cell) => [...way, cell]),
        ),
      [[]],
    );
  const used = new Set(layouts.flat());
  return upTo(81).filter((cell) => grid.has(cell, digit) && !used.has(cell));
}

test("a digit's misfits are its candidates that are in no layout", () => {
  const random = new Random(1);
  const counts = new Set();
  for (let round = 0; round < 400; round++) {
    const solution = fillGrid(random);
    const grid = Grid.of(solution.map((digit) => (random.below(4) === 0 ? digit : 0)));
    const digit = 1 + random.below(9);
    // The second look comes after strikes, which what was kept of the first must not hide.
    for (let look = 0; look < 2; look++) {
      for (const cell of upTo(81))
        if (solution[cell] !== digit && random.below(4) === 0) grid.strike(cell, digit);
      const expected = byTrial(grid, digit);
      expect(cellsIn(misfitsOf(grid, digit))).toEqual(expected);
      counts.add(expected.length);
    }
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 5]));
});
