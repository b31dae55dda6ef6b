import {
  type Learning,
  type Lesson,
  type LessonId,
  LESSONS,
  partsDone,
} from "ninedots-sudoku/game";

/** A lesson's parts, in the order of `partsDone`. */
export const PARTS = ["example", "practice", "puzzle"] as const;
export type Part = (typeof PARTS)[number];

export const pathOfPart = (lesson: LessonId, part: Part = "example"): string =>
  `/sudoku/learn/${lesson}${part === "example" ? "" : `/${part}`}`;

/** The first part that is still to do, if any. */
export const partToDo = (learning: Learning): Part | undefined =>
  PARTS[partsDone(learning).indexOf(false)];

/** From the furthest lesson that was practised, as an expert need not start with the rules. Reading ahead is only a look. */
export function lessonUpNext(learningOf: (id: LessonId) => Learning): Lesson | undefined {
  const practised = LESSONS.map(({ id }) => learningOf(id).found + learningOf(id).puzzle > 0);
  const isOpen = ({ id }: Lesson) => partToDo(learningOf(id));
  return (
    LESSONS.slice(Math.max(0, practised.lastIndexOf(true))).find(isOpen) ?? LESSONS.find(isOpen)
  );
}
