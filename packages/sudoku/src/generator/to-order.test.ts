import { expect, test } from "vitest";
import { open } from "../engine/open.ts";
import { fitsLevel, generate, GenerateError, rate, solve, TECHNIQUES } from "../index.ts";
import { LEVELS } from "../puzzle/kinds.ts";
import { generateKind } from "./any-kind.ts";
import { generateForPlay, hardestSteps, nearestLevel } from "./index.ts";
import * as variants from "../variants/index.ts";

const UP_TO_WINGS = TECHNIQUES.filter(({ rating }) => rating <= 4.5).map(
  ({ technique }) => technique,
);

test.each(hardestSteps().filter((one) => UP_TO_WINGS.includes(one)))(
  "%s is the hardest step",
  (technique) => {
    const { puzzle, solution, rating } = generate({ technique, seed: 1 });
    expect(rate(puzzle)).toEqual({ technique, rating });
    expect(solve(puzzle)).toBe(solution);
  },
);

test("a rating goes together with a symmetry, a level or a number of blanks", () => {
  for (let seed = 0; seed < 5; seed++) {
    const { puzzle } = generate({ rating: [3, 3.4], symmetry: "rotate", blanks: 48, seed });
    const pattern = puzzle.replace(/\d/g, "x");
    expect([3, 3.2, 3.4]).toContain(rate(puzzle).rating);
    expect([...pattern].reverse().join("")).toBe(pattern);
    expect(pattern.match(/\./g)).toHaveLength(48);
    const medium = generate({ rating: 2.6, level: "medium", seed });
    expect([fitsLevel(medium.puzzle, "medium"), medium.rating]).toEqual([true, 2.6]);
  }
});

test("what a seed gives to order never changes", () => {
  expect([
    generate({ technique: "x-wing", seed: "club" }).puzzle,
    generate({ rating: [3, 3.4], level: "hard", seed: "club" }).puzzle,
    variants.generate({ kind: "6x6", technique: "pointing", seed: "club" }).puzzle.givens,
  ]).toMatchInlineSnapshot(`
    [
      "....8...1...1...2.....2.43.7..2..6.323..45..........8..8..3.5.43...9..1219.......",
      ".347.19......83.1....49......89..7.51......6.952....312...4...6...8.9....1..3.4.7",
      "2.......3..6..4.3..2......1..3...5..",
    ]
  `);
});

test.each([
  [{ rating: [1.3, 1.4] }, "nearest is 1.2 or 1.5"],
  [{ rating: 12 }, "No puzzle has that rating"],
  [{ rating: [4, 3] }, "the least and the most"],
  [{ rating: NaN }, "A rating is a number"],
  [{ technique: "direct-claiming" }, "never a puzzle's hardest step"],
  [{ technique: "w-wing" }, "These can be: last-value"],
  [{ technique: "x-wing", rating: 4 }, "x-wing is rated 3.2"],
  [{ technique: "x-wing", level: "easy" }, "That level is rated 1.5"],
])("%j is refused at once", (options, message) => {
  expect(() => generate(options)).toThrow(GenerateError);
  expect(() => generate(options)).toThrow(message);
});

test("a search in vain reports its progress, and stops", () => {
  const shares = [];
  const onProgress = (share) => shares.push(share);
  expect(() =>
    variants.generate({ kind: "4x4", level: "easy", rating: 2.3, seed: 1, onProgress }),
  ).toThrow("search's limit");
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});

test.each([
  ["jigsaw", "law-of-leftovers"],
  ["killer", "cage-fit"],
  ["diagonal", "naked-pair"],
])("a %s can be ordered with %s", (kind, technique) => {
  expect(variants.rate(variants.generate({ kind, technique, seed: 1 }).puzzle).technique).toBe(
    technique,
  );
  expect(() => variants.generate({ kind: "4x4", technique })).toThrow(
    "never a puzzle's hardest step",
  );
});

test("a player's Hard games fit the level, and spread over its band", () => {
  const games = Array.from({ length: 30 }, (_, seed) => generateForPlay("hard", seed));
  expect(games.every(({ puzzle }) => fitsLevel(puzzle, "hard"))).toBe(true);
  expect(new Set(games.map(({ rating }) => rating)).size).toBeGreaterThanOrEqual(6);
  expect(games.filter(({ rating }) => rating >= 4).length).toBeLessThan(16);
});

test("a generated puzzle's nearest level is its own", () => {
  for (const level of LEVELS)
    expect(nearestLevel(open(generate({ level, seed: 1 }).puzzle))).toBe(level);
  for (const kind of ["4x4", "6x6", "jigsaw", "killer"]) {
    for (const level of variants.LEVELS) {
      expect(nearestLevel(open(generateKind(kind, level, 1).puzzle))).toBe(level);
    }
  }
});
