// The puzzles with which the server knows that a player had help, whatever their client says later.
import { sql } from "kysely";
import { type Aid, withAid } from "ninedots-sudoku/game";
import type { Reader, Tx } from "../db/database.ts";
import { gamesOfPuzzle, type SavedGame, storeGame } from "./games.ts";
import { withDots } from "./puzzles.ts";

async function recordAid(tx: Tx, playerId: number, puzzle: string): Promise<void> {
  await tx
    .insertInto("sudoku_aids")
    .values({ player_id: playerId, puzzle })
    .onConflict((on) => on.doNothing())
    .execute();
}

/** Marks the running games of the puzzle too, so that every device shows them as unranked. */
export async function useAid(tx: Tx, playerId: number, puzzle: string, aid: Aid): Promise<void> {
  await recordAid(tx, playerId, puzzle);
  for (const stored of await gamesOfPuzzle(tx, playerId, puzzle)) {
    const { game } = stored;
    if (game?.status !== "playing" || game.aids.includes(aid)) continue;
    await storeGame(tx, playerId, stored, withAid(game, aid));
  }
}

/** Notes the aids that a device's copy of a game owns up to. */
export async function recordAidsOf(tx: Tx, playerId: number, game: SavedGame): Promise<void> {
  // A solved game's result speaks for itself, and may still be on its way.
  if (game.aids.length === 0 || game.status === "solved") return;
  await recordAid(tx, playerId, withDots(game.puzzle));
}

export async function hadAid(db: Reader, playerId: number, puzzle: string): Promise<boolean> {
  const aid = await db
    .selectFrom("sudoku_aids")
    .select("puzzle")
    .where("player_id", "=", playerId)
    .where("puzzle", "=", puzzle)
    .executeTakeFirst();
  return aid !== undefined;
}

export async function copyAids(tx: Tx, from: number, to: number): Promise<void> {
  await sql`insert into sudoku_aids (player_id, puzzle)
    select ${sql.lit(to)}, puzzle from sudoku_aids where player_id = ${from}
    on conflict do nothing`.execute(tx);
}
