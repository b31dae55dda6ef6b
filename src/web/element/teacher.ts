// An element's hints. They are thought out on the page's thread, as a script from another origin can start no worker.
import type { Position, Problem } from "ninedots-sudoku/engine";
import { isClassic, type Shape } from "ninedots-sudoku/game";
import type { Hint } from "ninedots-sudoku/variants";
import { plainWords } from "../../locales/plain-words.ts";
import { forShape, hintWords, lookWords, type Translate } from "../../locales/step-words.ts";
import * as teaching from "../sudoku/engine-teaching.ts";
import type { Stage } from "../sudoku/teacher/steps.ts";

export { slipsInNotes } from "../sudoku/teacher/slips.ts";
export { default as StepDrawing } from "../sudoku/teacher/StepDrawing.vue";

const open = async (puzzle: string): Promise<Problem> =>
  isClassic(puzzle)
    ? (await import("./engine-classic.ts")).openClassic(puzzle)
    : (await import("../sudoku/engine-variants.ts")).open(puzzle);

const opened = async (position: Position) => ({ ...position, puzzle: await open(position.puzzle) });

export const hint = async (position: Position) => teaching.hint(await opened(position));
export const reveal = async (position: Position) => teaching.reveal(await opened(position));
export const solve = async (puzzle: string) => (await open(puzzle)).solutions()?.[0] ?? null;

/** `exact` has the cells' coordinates, for whoever cannot see what is lit. */
export function wordsFor(found: Hint, stage: Stage, shape: Shape, t: Translate) {
  const words = forShape(t, shape);
  const isPlace = found.kind === "step" && stage !== "step";
  return {
    plain: plainWords(found, stage === "step", words),
    exact: isPlace ? lookWords(found, words) : hintWords(found, words),
  };
}
