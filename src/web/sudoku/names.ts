import { blanksIn, type Game } from "ninedots-sudoku/game";
import { t } from "../shell/i18n.ts";

export function titleOf({
  daily,
  level,
  puzzle,
}: Pick<Game, "daily" | "level" | "puzzle">): string {
  if (daily) return t("boards.sudoku-daily");
  return level ? t(`sudoku.levels.${level}`) : t("sudoku.custom", { count: blanksIn(puzzle) });
}
