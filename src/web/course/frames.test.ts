import { exampleOf } from "ninedots-sudoku/course";
import { LESSONS } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import teacher from "../../locales/en/teacher.json";
import { translatorOf } from "../../locales/translator.ts";
import { framesOf } from "./frames.ts";

const t = translatorOf({ language: "en", texts: { teacher } });

function cellsDrawn({ cells, candidates, placements, eliminations, sets = [] }) {
  const all = [
    ...cells,
    ...candidates,
    ...placements,
    ...eliminations,
    ...sets.flatMap((set) => set.cells),
  ];
  return all.map(({ row, col }) => `r${row + 1}c${col + 1}`);
}

test.each(LESSONS)("in $id, each picture has the cells that its words name", (lesson) => {
  const { step } = exampleOf(lesson);
  const frames = framesOf(step, t);
  for (const frame of frames) {
    const named = frame.text.match(/r\dc\d/g) ?? [];
    expect(cellsDrawn(frame.step), frame.text).toEqual(expect.arrayContaining(named));
  }
  const givesAway = ({ stage, step }) =>
    stage === "step" && step.placements.length + step.eliminations.length > 0;
  expect(frames.filter(givesAway)).toEqual([frames.at(-1)]);
});
