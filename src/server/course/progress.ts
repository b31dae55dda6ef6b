import { type Learning, mergeLearning, UNLEARNED } from "ninedots-sudoku/game";
import type { Reader, Tx } from "../db/database.ts";

export async function learningOf(db: Reader, playerId: number): Promise<Record<string, Learning>> {
  const rows = await db
    .selectFrom("lesson_progress")
    .select(["lesson", "example", "found", "puzzle"])
    .select(["missed_at as missedAt", "recalled_at as recalledAt"])
    .where("player_id", "=", playerId)
    .orderBy("lesson")
    .execute();
  return Object.fromEntries(rows.map(({ lesson, ...learning }) => [lesson, learning]));
}

/** Under the player's lock. */
export async function addLearning(
  tx: Tx,
  playerId: number,
  lessons: Record<string, Partial<Learning>>,
): Promise<void> {
  const known = await learningOf(tx, playerId);
  for (const [lesson, more] of Object.entries(lessons)) {
    const { missedAt, recalledAt, ...parts } = mergeLearning(known[lesson] ?? UNLEARNED, more);
    const row = { ...parts, missed_at: missedAt, recalled_at: recalledAt };
    await tx
      .insertInto("lesson_progress")
      .values({ player_id: playerId, lesson, ...row })
      .onConflict((on) => on.columns(["player_id", "lesson"]).doUpdateSet(row))
      .execute();
  }
}
