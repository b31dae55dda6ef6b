// The puzzles with which the server knows that a player had help, whatever their client says later.
import { sql } from "kysely";
import type { Reader, Tx } from "../db/database.ts";

export async function recordAid(tx: Tx, playerId: number, puzzle: string): Promise<void> {
  await tx
    .insertInto("sudoku_aids")
    .values({ player_id: playerId, puzzle })
    .onConflict((on) => on.doNothing())
    .execute();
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
