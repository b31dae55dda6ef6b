import { applyMove, startOf } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { momentOf } from "./moments.ts";

// The solution is 1234 3412 2143 4321.
function heard(puzzle, cell, digit, shown = {}) {
  const before = startOf(puzzle);
  const after = applyMove(before, { type: "digit", cells: [cell], digit });
  return momentOf(before, after, { marks: [], conflicts: true, ...shown });
}

test("a digit, a finished unit and a win each have their sound, and erasing has none", () => {
  expect(heard("1.....1....34...", 1, 2)).toBe("digit");
  expect(heard("1.34..1....34...", 1, 2)).toBe("unit");
  expect(heard("1.34341221434321", 1, 2)).toBe("win");
  expect(heard("1.....1....34...", 1, 0)).toBeUndefined();
});

test("a wrong digit sounds wrong only where it looks wrong", () => {
  expect(heard("1.....1....34...", 1, 4)).toBe("digit");
  expect(heard("1.....1....34...", 1, 4, { marks: [undefined, "astray"] })).toBe("wrong");
  expect(heard("1.34..1....34...", 1, 3)).toBe("wrong");
  expect(heard("1.34..1....34...", 1, 3, { conflicts: false })).toBe("unit");
});

test("a full unit with a marked digit in it is not cheered", () => {
  expect(heard("1.34..1....34...", 1, 2, { marks: ["astray"] })).toBe("digit");
});
