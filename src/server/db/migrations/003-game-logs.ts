import type { Migration } from "./tools.ts";

/** Version 1 games stay as they are until they are next played. */
export const gameLogs: Migration = () => `
  alter table sudoku_games add column deleted_at bigint;
  alter table sudoku_games add column v1_moves text;
  alter table sudoku_results add column game_id text
`;
