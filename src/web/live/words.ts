import type { RoomSettings } from "../../contract/room.ts";
import { t } from "../shell/i18n.ts";

/** In two threes, which are easier to read out. */
export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

export function describeSettings({ mode, kind, level, minutes, hints }: RoomSettings): string {
  if (mode === "pacman") return t("live.minutes", { count: 2 });
  return [
    kind !== "classic" && t(`sudoku.kinds.${kind}`),
    t(`sudoku.levels.${level}`),
    minutes > 0 && t("live.minutes", { count: minutes }),
    hints && t("live.withHints"),
  ]
    .filter(Boolean)
    .join(" · ");
}
