// The title that a task has until a leader types one.
import type { LessonId } from "ninedots-sudoku/game";
import type { Recipe } from "../../contract/assignments.ts";
import { techniqueName } from "../../locales/step-words.ts";
import { t } from "../shell/i18n.ts";

export function titleOf({ lesson, puzzles }: Recipe): string {
  if (lesson) return techniqueName(lesson.technique as LessonId, t);
  if (!puzzles || Array.isArray(puzzles)) return t("shell.sudoku");
  const { kind, level } = puzzles;
  return `${t(kind === "classic" ? "shell.sudoku" : `sudoku.kinds.${kind}`)} · ${t(`sudoku.levels.${level}`)}`;
}
