import { expect, test } from "vitest";
import { fitsLevel, generate, levelOf, LEVELS, rate } from "../index.ts";
import { REFERENCE } from "../testing/reference.ts";
import seeds from "./fixtures/seeds.json";

const BANDS = {
  beginner: [1, 1.2],
  easy: [1.5, 1.5],
  medium: [1.7, 2.8],
  hard: [3, 4.4],
  maniac: [4.5, 7.3],
};

test.each(LEVELS)("%s puzzles are rated within their band, and fit no other level", (level) => {
  for (let seed = 0; seed < 10; seed++) {
    const { puzzle, rating } = generate({ level, seed });
    expect(rate(puzzle).rating).toBe(rating);
    expect(rating).toBeGreaterThanOrEqual(BANDS[level][0]);
    expect(rating).toBeLessThanOrEqual(BANDS[level][1]);
    expect(LEVELS.filter((other) => fitsLevel(puzzle, other))).toEqual([level]);
    expect(levelOf(puzzle)).toBe(level);
  }
});

test("the right number of blanks does not make a level", () => {
  const puzzles = Array.from({ length: 40 }, (_, seed) => generate({ blanks: 54, seed }));
  const misfits = puzzles.filter(({ rating }) => rating < 4.5 || rating > 7.3);
  expect(misfits.length).toBeGreaterThan(20);
  expect(misfits.filter(({ puzzle }) => levelOf(puzzle) !== null)).toEqual([]);
});

test("a puzzle of another shape, or without one solution, fits nothing", () => {
  const { puzzle } = generate({ level: "beginner", seed: 1 });
  expect(levelOf(REFERENCE)).toBeNull();
  expect(levelOf(puzzle.replace(/\d/g, "1"))).toBeNull();
  expect(fitsLevel(puzzle, "evil")).toBe(false);
});

// People share seeds, so a change to the digging or to a technique must not alter these.
test.each(seeds)("the seed in $options still gives its puzzle", ({ options, puzzle }) => {
  expect(generate(options).puzzle).toBe(puzzle);
});
