import type { Belongings } from "../players/belongings.ts";
import { aidedPuzzlesOf, moveAids } from "./aids.ts";
import { exportedGamesOf } from "./games.ts";
import { moveSudokuResults, sudokuResultsOf } from "./results.ts";
import { moveGames } from "./transfer.ts";

export const sudokuBelongings: Belongings = {
  // Before the aids, as a guest's results are held against the account's aids and not their own.
  sudoku_results: {
    export: (db, id) => ({ sudokuResults: sudokuResultsOf(db, id) }),
    merge: moveSudokuResults,
  },
  sudoku_aids: { export: (db, id) => ({ sudokuAids: aidedPuzzlesOf(db, id) }), merge: moveAids },
  sudoku_games: {
    export: (db, id) => ({ sudokuGames: exportedGamesOf(db, id) }),
    merge: moveGames,
    keepsGuest: "for good",
    emptyWithout: "puzzle",
  },
};
