import { explain, generate, hint } from "ninedots-sudoku";
import * as variants from "ninedots-sudoku/variants";
import { expect, test } from "vitest";
import { describe } from "./index.ts";

const { puzzle, solution } = generate({ level: "maniac", seed: 2 });

test.each(["en", "ja", "lv", "mk"])(
  "every step of every sort is worded whole in %s",
  (language) => {
    const others = ["killer", "jigsaw", "thermo", "kropki"].map(
      (kind) => variants.generate({ kind, level: "hard", seed: 1 }).puzzle,
    );
    const texts = [
      ...explain(puzzle).map((step) => describe(step, { language })),
      ...others.flatMap((one) => variants.explain(one).map((step) => describe(step, { language }))),
    ];
    expect(
      texts.filter((text) => !/r\dc\d/.test(text) || /[{}]|undefined|\w\.\w+\.\w/.test(text)),
    ).toEqual([]);
  },
);

test("a region, an unknown language and none all give English", () => {
  const [step] = explain(puzzle);
  const english = describe(step);
  expect(english).toMatch(/So r\dc\d is \d\.$/);
  expect(["en-GB", "tlh"].map((language) => describe(step, { language }))).toEqual([
    english,
    english,
  ]);
  expect(describe(step, { language: "lv-LV" })).not.toBe(english);
});

test("a hint is worded too, and anything else is refused", () => {
  expect(describe(hint(puzzle))).toMatch(/So r\dc\d is \d\.$/);
  expect(describe(hint({ puzzle, digits: solution }))).toMatch(/solved/i);
  expect(() => describe(solution)).toThrow("describe takes a step");
});
