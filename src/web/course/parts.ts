import { type Learning, type LessonId, partsDone } from "ninedots-sudoku/game";

/** A lesson's parts, in the order of `partsDone`. */
export const PARTS = ["example", "practice", "puzzle"] as const;
export type Part = (typeof PARTS)[number];

export const pathOfPart = (lesson: LessonId, part: Part = "example"): string =>
  `/sudoku/learn/${lesson}${part === "example" ? "" : `/${part}`}`;

/** The first part that is still to do, if any. */
export const partToDo = (learning: Learning): Part | undefined =>
  PARTS[partsDone(learning).indexOf(false)];
