// A player with a long past, written straight into the tables, as requests would take too long.
import { randomUUID } from "node:crypto";
import type { Database, Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import type { TableName } from "../db/schema.ts";
import { refreshStanding, resultRow } from "../leaderboards/results.ts";

const BOARD = "sudoku-easy";

async function insertAll(tx: Tx, table: TableName, rows: object[]): Promise<void> {
  for (let first = 0; first < rows.length; first += 500) {
    await tx
      .insertInto(table)
      .values(rows.slice(first, first + 500))
      .execute();
  }
}

/**
 * Gives a new player these saved games. Each has a ranked result and an aid beside it, on made-up
 * puzzles that only the place in the list decides.
 */
export function hoard(db: Database, playerId: number, games: { id: string; puzzle: string }[]) {
  const puzzleAt = (index: number) => String(index).padStart(81, ".");
  const player_id = playerId;

  return db.changeSchema(async (tx) => {
    const firstGame = await nextId(tx, "games", games.length);
    const firstResult = await nextId(tx, "results", games.length);
    const saved = games.map((game, index) => {
      const text = JSON.stringify(game);
      const place = { number: firstGame + index, player_id, id: game.id, revision: index + 1 };
      return { ...place, puzzle: game.puzzle, bytes: text.length, game: text };
    });
    const ranked = games.map((_, index) => {
      const id = firstResult + index;
      return resultRow(id, { playerId, board: BOARD, trust: "checked", score: 1e6 - id, at: id });
    });
    const finishes = ranked.map(({ id: result_id, score: ms, at }, index) => ({
      ...{ id: randomUUID(), player_id, puzzle: puzzleAt(index), level: "easy" },
      ...{ ms, result_id, at },
    }));
    const aids = games.map((_, index) => ({ player_id, puzzle: puzzleAt(1e6 + index) }));

    await insertAll(tx, "sudoku_games", saved);
    await insertAll(tx, "results", ranked);
    await insertAll(tx, "sudoku_results", finishes);
    await insertAll(tx, "sudoku_aids", aids);
    await refreshStanding(tx, playerId, BOARD);
  });
}
