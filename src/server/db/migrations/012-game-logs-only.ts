import { sql } from "kysely";
import { type GameV1, upgradeGame } from "ninedots-sudoku/game";
import type { Tx } from "../database.ts";
import type { Migration } from "./tools.ts";

async function upgradeGames(tx: Tx): Promise<void> {
  for (let after = 0; ;) {
    const { rows } = await sql<{
      number: number;
      game: string;
    }>`select number, game from sudoku_games
      where number > ${after} and game like '%"moves":%' order by number limit 100`.execute(tx);
    if (rows.length === 0) return;
    for (const { number, game } of rows) {
      const text = JSON.stringify(upgradeGame(JSON.parse(game) as GameV1));
      await sql`update sudoku_games set game = ${text}, bytes = ${text.length}
        where number = ${number}`.execute(tx);
      after = number;
    }
  }
}

/** Games of version 1 become logs. `v1_moves` only served to answer apps of that version. */
export const gameLogsOnly: Migration = () => [
  upgradeGames,
  "alter table sudoku_games drop column v1_moves",
];
