import { MIN_MS_PER_BLANK } from "../../contract/constants.ts";
import type { Reader } from "../db/database.ts";
import { blanksOf } from "../sudoku/puzzles.ts";

/** Faster than digits can be entered. Such a finish counts for its player, but is on no board. */
export const isTooFast = (puzzle: string, ms: number) =>
  ms < blanksOf(puzzle).length * MIN_MS_PER_BLANK;

export async function tooFastFinishes(db: Reader, playerId: number, from: string, to: string) {
  const quick = await db
    .selectFrom("daily_attempts as attempt")
    .innerJoin("daily_challenges as challenge", "challenge.day", "attempt.day")
    .select(["attempt.day", "ms", "puzzle"])
    .where("player_id", "=", playerId)
    .where((eb) => eb.between("attempt.day", from, to))
    .where("ms", "<", 81 * MIN_MS_PER_BLANK)
    .execute();
  return new Map(
    quick.filter(({ puzzle, ms }) => isTooFast(puzzle, ms!)).map(({ day, ms }) => [day, ms!]),
  );
}
