import { BOARD, BOARDS } from "../../contract/boards.ts";
import { hasServer } from "../offline/hosting.ts";

/** Only a server sets the ranked dailies. */
export const BOARDS_HERE = BOARDS.filter((name) => hasServer || !BOARD[name].daily);
