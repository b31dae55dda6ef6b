import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, textOf } from "../variants/index.ts";
import { deckOf, faceOf, seated } from "./dealer.ts";

function answersOf(kind, count, seed = 1) {
  const { puzzle, solution } = generate({ kind, level: "easy", seed });
  const original = { puzzle: textOf(puzzle), solution };
  return deckOf(original, "class", count).map((card) => faceOf(original, "class", card).solution);
}

test("no two cards have one answer, and a deck holds all that its kind has", () => {
  expect(new Set(answersOf("4x4", 30)).size).toBe(30);
  expect(answersOf("4x4", 30).slice(0, 12)).toEqual(answersOf("4x4", 12));
  // The 288 grids of 4 × 4 fall into two families.
  const sizes = [1, 2, 3, 4, 5, 6].map((seed) => new Set(answersOf("4x4", 500, seed)).size);
  expect(new Set(sizes)).toEqual(new Set([96, 192]));
  expect(answersOf("killer", 30)).toHaveLength(16);
});

test("pupils keep their seats whoever comes or goes, and no seat is wasted", () => {
  const aClass = fc.uniqueArray(fc.nat(12));
  fc.assert(
    fc.property(aClass, aClass, (first, second) => {
      const before = seated(first, []);
      const after = seated(second, before);
      expect(before).toEqual(first);
      expect(after.filter((pupil) => pupil !== null).sort()).toEqual([...second].sort());
      for (const pupil of second.filter((one) => first.includes(one))) {
        expect(after.indexOf(pupil)).toBe(before.indexOf(pupil));
      }
      expect(after.length).toBeLessThanOrEqual(Math.max(first.length, second.length));
    }),
  );
});
