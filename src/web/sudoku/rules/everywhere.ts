// Which rules leave no mark on the board.
import type { ClueName } from "ninedots-sudoku/game";
import { CLUES } from "ninedots-sudoku/setting";

export const holdsEverywhere = (rule: ClueName): boolean => CLUES[rule].form === "everywhere";

export const CLUE_NAMES = Object.keys(CLUES) as ClueName[];
