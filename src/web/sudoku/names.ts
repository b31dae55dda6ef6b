import type { SavedGame } from "../../contract/sudoku-game.ts";
import { t } from "../shell/i18n.ts";
import { blanksIn } from "./cells.ts";

export function titleOf({
  daily,
  level,
  puzzle,
}: Pick<SavedGame, "daily" | "level" | "puzzle">): string {
  if (daily) return t("boards.sudoku-daily");
  return level ? t(`sudoku.levels.${level}`) : t("sudoku.custom", { count: blanksIn(puzzle) });
}
