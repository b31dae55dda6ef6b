import { blanksIn, type Game, kindOf } from "ninedots-sudoku/game";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { titleOfOrigin } from "../shell/origins.ts";

export function titleOf({ origin, daily, pastDay, level, puzzle }: Game): string {
  if (origin) return titleOfOrigin(origin);
  if (daily) return t("boards.sudoku-daily");
  if (pastDay) {
    return t("daily.pastTitle", { day: formatDay(pastDay, { month: "short", day: "numeric" }) });
  }
  const kind = kindOf(puzzle);
  if (kind !== "classic") {
    const name = t(`sudoku.kinds.${kind ?? "mixed"}`);
    return level ? `${name} · ${t(`sudoku.levels.${level}`)}` : name;
  }
  return level ? t(`sudoku.levels.${level}`) : t("sudoku.custom", { count: blanksIn(puzzle) });
}
