import fc from "fast-check";
import { KIND, PATH } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { heightOf, LADDER, rungOf, RUNGS } from "../../contract/ladder.ts";
import { climb } from "./climbing.ts";

const well = (level) => ({ level, finished: true, hints: 0, slips: 1, ms: 60_000 });
const hard = (level) => ({ ...well(level), hints: 5 });

test("the ladder is the beginners' path, and then harder 9 × 9s that can be made", () => {
  expect(LADDER.slice(0, PATH.length)).toMatchObject(
    PATH.map(({ kind, level }) => ({ kind, level })),
  );
  for (const { kind, level, id } of LADDER) {
    expect(KIND[kind].levels).toContain(level);
    expect(rungOf(kind, level)).toBe(id);
  }
  expect([rungOf("6x6", "hard"), rungOf("killer", "easy"), rungOf("4x4", null)]).toEqual([
    "6x6-medium",
    null,
    null,
  ]);
});

test.each([
  ["starts at the bottom", null, [], "4x4-easy"],
  ["stays after one win", null, [well("4x4-easy")], "4x4-easy"],
  ["rises after enough", null, [well("4x4-easy"), well("4x4-easy")], "4x4-medium"],
  ["jumps to what went well", null, [well("classic-easy")], "classic-easy"],
  ["gains nothing by easy work", "6x6-easy", Array(9).fill(well("4x4-easy")), "6x6-easy"],
  ["gains nothing by hints", null, Array(9).fill(hard("classic-easy")), "4x4-easy"],
  [
    "survives one bad day",
    "6x6-easy",
    [hard("6x6-easy"), well("6x6-easy"), hard("6x6-easy")],
    "6x6-easy",
  ],
  ["falls a step after two", "6x6-easy", [hard("6x6-easy"), hard("6x6-easy")], "4x4-hard"],
  ["loses nothing by trying higher", "6x6-easy", Array(3).fill(hard("classic-easy")), "6x6-easy"],
])("a member %s", (_, from, tries, level) => expect(climb(from, tries)).toBe(level));

test("a try moves a member down one step at most, and never off the ladder", () => {
  const level = fc.constantFrom(...RUNGS);
  const one = fc.record({
    level,
    finished: fc.boolean(),
    hints: fc.nat(5),
    slips: fc.nat(11),
    ms: fc.nat(2e6),
  });
  fc.assert(
    fc.property(level, fc.array(one, { maxLength: 30 }), one, (from, tries, last) => {
      const after = heightOf(climb(from, [...tries, last]));
      expect(after).toBeGreaterThanOrEqual(Math.max(0, heightOf(climb(from, tries)) - 1));
    }),
  );
});
