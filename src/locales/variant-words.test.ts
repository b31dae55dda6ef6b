import { lessonFor, shapeOf, textOf } from "ninedots-sudoku/game";
import { explain, generate, readText } from "ninedots-sudoku/variants";
import { expect, test } from "vitest";
import seeds from "../../packages/sudoku/src/generator/fixtures/variant-seeds.json";
import en from "./en/teacher.json";
import ja from "./ja/teacher.json";
import lv from "./lv/teacher.json";
import mk from "./mk/teacher.json";
import { forShape, lessonWords, lookWords, stepWords, techniqueName } from "./step-words.ts";
import { translatorOf } from "./translator.ts";

const puzzles = [
  ...Object.entries(seeds).flatMap(([name, text]) => (/hard/.test(name) ? readText(text) : [])),
  ...[2, 3, 6].map((seed) => generate({ kind: "killer", level: "hard", seed }).puzzle),
  ...[2, 3].map((seed) => generate({ kind: "jigsaw", level: "hard", seed }).puzzle),
].map((puzzle) => ({ shape: shapeOf(textOf(puzzle)), steps: explain(puzzle) }));

test.each(Object.entries({ en, ja, lv, mk }))(
  "in %s, every kind's steps are told whole",
  (language, teacher) => {
    const translate = translatorOf({ language, texts: { teacher } });
    const strictly = (key, params = {}) =>
      translate(
        key,
        Object.fromEntries(Object.entries(params).filter(([, value]) => value !== "")),
      );
    const told = puzzles.flatMap(({ shape, steps }) => {
      const t = forShape(strictly, shape);
      return steps.flatMap((step) => [
        techniqueName(step.technique, t),
        lookWords(step, t),
        stepWords(step, t),
        lessonWords(lessonFor(step).id, t),
      ]);
    });
    expect(told.filter((text) => /[{}]|undefined|NaN/.test(text))).toEqual([]);
  },
);
