import {
  blanksIn,
  type Game,
  type Kind,
  kindOf,
  type Level,
  variantOf,
} from "ninedots-sudoku/game";
import { placeOf } from "../results/places.ts";
import { t } from "../shell/i18n.ts";

/** A classic puzzle goes by its level alone. */
export function nameOfPuzzle(kind: Kind | null, level: Level | null): string {
  const kindName = kind !== "classic" && t(`sudoku.kinds.${kind ?? "mixed"}`);
  return [kindName, level && t(`sudoku.levels.${level}`)].filter(Boolean).join(" · ");
}

export function titleOf(game: Game): string {
  const [{ title }, { level, puzzle }] = [placeOf(game), game];
  if (title !== undefined) return title;
  const own = variantOf(puzzle).title;
  if (own) return own;
  return nameOfPuzzle(kindOf(puzzle), level) || t("sudoku.custom", { count: blanksIn(puzzle) });
}
