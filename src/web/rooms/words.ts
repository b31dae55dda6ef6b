import type { Member, RoomMode, RoomSettings } from "../../contract/room-rules.ts";
import { formatDuration, formatNumber } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";

/** In two threes, which are easier to read out. */
export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

export function describeSettings({ mode, kind, level, minutes, hints }: RoomSettings): string {
  if (mode === "pacman") return t("rooms.minutes", { count: 2 });
  return [
    kind !== "classic" && t(`sudoku.kinds.${kind}`),
    t(`sudoku.levels.${level}`),
    minutes > 0 && t("rooms.minutes", { count: minutes }),
    hints && t("rooms.withHints"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A finisher's time, and otherwise their points or cells. */
export function figureOf({ member, count }: { member: Member; count: number }, mode: RoomMode) {
  if (member.ms !== null) return formatDuration(member.ms);
  return mode === "pacman" ? formatNumber(count) : t("rooms.cells", { count });
}
