import { expect, test } from "vitest";
import { applyStep, candidatesOf, explain, findPractice, findSteps, generate } from "../index.ts";
import { InvalidPuzzleError, TECHNIQUES } from "../index.ts";
import { isSound } from "../testing/checks.ts";

const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

test("every hidden single in a box is found, as a plain count finds them", () => {
  for (let seed = 0; seed < 20; seed++) {
    const practice = findPractice("hidden-single-box", seed);
    const notes = candidatesOf(practice);
    const counted = notes.flatMap((digits, cell) =>
      digits
        .filter(
          (digit) =>
            notes.filter((other, at) => boxOf(at) === boxOf(cell) && other.includes(digit))
              .length === 1,
        )
        .map((digit) => cell * 10 + digit),
    );
    const found = findSteps(practice, "hidden-single-box").map(
      ({ placements: [{ row, col, digit }] }) => row * 90 + col * 10 + digit,
    );
    expect(found.sort()).toEqual(counted.sort());
  }
});

test("along a hard path, the path's step is among those found, and all are sound", () => {
  const { puzzle, solution } = generate({ level: "maniac", seed: 1 });
  let position = puzzle;
  for (const [index, step] of explain(puzzle).entries()) {
    expect(findSteps(position, step.technique)).toContainEqual(step);
    for (const { technique } of TECHNIQUES.filter(
      ({ rating, teachingOnly }) => !teachingOnly && (rating < 6 || (index === 9 && rating < 9)),
    )) {
      const wrong = findSteps(position, technique).filter(
        (found) => found.technique !== technique || !isSound(found, solution),
      );
      expect(wrong).toEqual([]);
    }
    position = applyStep(position, step);
  }
});

test("a practice position can be asked for one form of its technique", () => {
  for (const seed of [1, 2, 3]) {
    expect(findPractice("unique-rectangle", seed, { variant: "type-1" }).step.variant).toBe(
      "type-1",
    );
  }
});

test("a broken position or an unknown technique is named", () => {
  expect(() => findSteps("11".padEnd(81, "."), "x-wing")).toThrow(InvalidPuzzleError);
  expect(() => findSteps(".".repeat(81), "guessing")).toThrow('no technique "guessing"');
  expect(findSteps("12345678.".padEnd(17, ".") + "9".padEnd(64, "."), "last-value")).toEqual([]);
});
