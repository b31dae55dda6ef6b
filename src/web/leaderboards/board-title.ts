import { BOARD, type BoardName } from "../../contract/boards.ts";
import { t } from "../shell/i18n.ts";

/** Such as "Hard", "Killer · Hard" or "Daily Pacman". A Sudoku that fits no level has no board. */
export function boardTitle(board: BoardName | null): string {
  if (!board) return t("boards.other");
  const { kind = "classic", level } = BOARD[board];
  if (kind === "classic") return t(`boards.${board}`);
  return `${t(`sudoku.kinds.${kind}`)} · ${t(`sudoku.levels.${level}`)}`;
}
