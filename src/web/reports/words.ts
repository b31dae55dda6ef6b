// How the reports name things.
import type { LessonId } from "ninedots-sudoku/game";
import type { Concern, Mark } from "../../contract/reports.ts";
import { lessonWords, techniqueName } from "../../locales/step-words.ts";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";

export const lessonName = (lesson: string): string => techniqueName(lesson as LessonId, t);

/** For a parent, to whom its name says nothing. */
export const lessonIdea = (lesson: string): string => lessonWords(lesson as LessonId, t);

export const shortDay = (day: string): string => formatDay(day, { month: "short", day: "numeric" });

export const concernWords = ({ reason, ...counts }: Concern): string =>
  t(`reports.concerns.${reason}`, counts);

/** Work that is unfinished once its assignment has `ended` is missing. */
export function lookOf({ state, late }: Pick<Mark, "state" | "late">, ended: boolean) {
  if (state === "finished") return late ? "late" : "finished";
  return ended && state !== "stuck" && state !== "playing" ? "missing" : state;
}

export const lookName = (look: ReturnType<typeof lookOf>): string =>
  t(look === "missing" ? "reports.missing" : `assignments.states.${look}`);
