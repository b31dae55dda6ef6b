import { blanksIn, type Game, kindOf } from "ninedots-sudoku/game";
import { placeOf } from "../results/places.ts";
import { t } from "../shell/i18n.ts";

export function titleOf(game: Game): string {
  const [{ title }, { level, puzzle }] = [placeOf(game), game];
  if (title !== undefined) return title;
  const kind = kindOf(puzzle);
  if (kind !== "classic") {
    const name = t(`sudoku.kinds.${kind ?? "mixed"}`);
    return level ? `${name} · ${t(`sudoku.levels.${level}`)}` : name;
  }
  return level ? t(`sudoku.levels.${level}`) : t("sudoku.custom", { count: blanksIn(puzzle) });
}
