import { shapeOf, textOf } from "ninedots-sudoku/game";
import { countSolutions, explain } from "ninedots-sudoku/variants";
import { expect, test } from "vitest";
import { CLUE_TECHNIQUES } from "../../packages/sudoku/src/logic/clue-techniques.ts";
import { Random } from "../../packages/sudoku/src/puzzle/random.ts";
import { cluedPuzzle, dug } from "../../packages/sudoku/src/testing/clues.ts";
import { LANGUAGES } from "../contract/constants.ts";
import { readTexts } from "./bundles.ts";
import { plainWords } from "./plain-words.ts";
import { chainWords, forShape, lookWords, stepWords, techniqueName } from "./step-words.ts";
import { translatorOf } from "./translator.ts";

const translatorFor = (language) =>
  translatorOf({ language, texts: readTexts(`${import.meta.dirname}/${language}`) });

const every = Array.from({ length: 70 }, (_, seed) => {
  const { puzzle, solution } = cluedPuzzle(seed, 6, { count: 7 });
  const own = dug(puzzle, solution, countSolutions, new Random(seed));
  const shape = shapeOf(textOf(own));
  return explain(own, { ladder: "teaching" }).map((step) => ({ step, shape }));
}).flat();
const formOf = ({ step: { technique, variant, clues = [], units } }) =>
  [technique, variant, clues[0]?.rule, units[0]?.kind].join();
const steps = [...new Map(every.map((one) => [formOf(one), one])).values()];

test.each(LANGUAGES)("in %s, every step about clues is told whole", (language) => {
  const translate = translatorFor(language);
  const strictly = (key, params = {}) =>
    translate(key, Object.fromEntries(Object.entries(params).filter(([, one]) => one !== "")));
  const told = steps.flatMap(({ step, shape }) => {
    const t = forShape(strictly, shape);
    const plain = [false, true].flatMap(
      (why) => plainWords({ kind: "step", ...step }, why, t) ?? [],
    );
    return [lookWords(step, t), stepWords(step, t), ...chainWords(step, t).flat(), ...plain];
  });
  told.push(...CLUE_TECHNIQUES.map((name) => techniqueName(name, translate)));
  expect(told.filter((text) => /[{}]|undefined|NaN|deductions\.|teacher\./.test(text))).toEqual([]);
  const met = new Set(steps.map(({ step }) => step.technique));
  expect(CLUE_TECHNIQUES.filter((name) => !met.has(name)).length).toBeLessThan(3);
});

test("a lone diagonal is named by the way that it runs", () => {
  const clues = [{ rule: "different", cells: [3, 6, 9, 12] }];
  const t = forShape(
    translatorFor("en"),
    shapeOf(textOf({ size: 4, givens: ".".repeat(16), clues })),
  );
  const units = [{ kind: "diagonal", index: 0, role: "base" }];
  expect(lookWords({ units }, t)).toBe("Look on the diagonal from the top right.");
});
