import type { Migration } from "./tools.ts";

/** So that counting, weighing or finding a player's games reads none of their moves. */
export const gamesByPuzzle: Migration = () =>
  "create index sudoku_games_by_puzzle on sudoku_games (player_id, puzzle, bytes)";
