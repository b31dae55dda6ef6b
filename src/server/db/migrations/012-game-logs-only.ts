import type { Migration } from "./tools.ts";

/** These moves were kept only to answer apps of version 1 in their own terms. */
export const gameLogsOnly: Migration = () => "alter table sudoku_games drop column v1_moves";
