import { exampleOf } from "ninedots-sudoku/course";
import { LESSONS, shapeOf } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import deductions from "../../../locales/en/deductions.json";
import teacher from "../../../locales/en/teacher.json";
import { forShape } from "../../../locales/step-words.ts";
import { translatorOf } from "../../../locales/translator.ts";
import { framesOf } from "./frames.ts";

const t = translatorOf({ language: "en", texts: { teacher, deductions } });

function cellsDrawn({ cells, candidates, placements, eliminations, sets = [], clues = [] }) {
  const all = [
    ...cells,
    ...candidates,
    ...placements,
    ...eliminations,
    ...[...sets, ...clues].flatMap((one) => one.cells),
  ];
  return all.map(({ row, col }) => `r${row + 1}c${col + 1}`);
}

test.each(LESSONS)("in $id, each picture has the cells that its words name", (lesson) => {
  const { puzzle, step } = exampleOf(lesson);
  const frames = framesOf(step, forShape(t, shapeOf(puzzle)));
  for (const frame of frames) {
    const named = frame.text.match(/r\dc\d/g) ?? [];
    expect(cellsDrawn(frame.step), frame.text).toEqual(expect.arrayContaining(named));
  }
  const givesAway = ({ stage, step }) =>
    stage === "step" && step.placements.length + step.eliminations.length > 0;
  expect(frames.filter(givesAway)).toEqual([frames.at(-1)]);
});

test("a candidate at both ends of a chain is drawn as the sentence at hand has it", () => {
  const { step } = exampleOf(LESSONS.find(({ id }) => id === "chain-with-sets"));
  const roleAt = (words) =>
    framesOf(step, t)
      .find(({ text }) => text.includes(words))
      .step.candidates.filter(({ row, col, digit }) => row === 6 && col === 8 && digit === 5)
      .map(({ role }) => role);
  expect(roleAt("Suppose 5 is not in r7c9")).toEqual(["off"]);
  expect(roleAt("So 6 is not in r7c6")).toEqual(["off"]);
  expect(roleAt("Then set A needs")).toEqual(["on"]);
});
