import { BOARD, type BoardName } from "../../contract/boards.ts";
import { boardTitle } from "../leaderboards/board-title.ts";
import { t } from "../shell/i18n.ts";

/** A level's board goes by the level alone, which is too little away from its game's page. */
export const boardName = (board: BoardName): string =>
  (BOARD[board].level ? `${t("shell.sudoku")} · ` : "") + boardTitle(board);
