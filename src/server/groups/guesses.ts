// What a leader is told of wrong pictures. The limits themselves are in `limits/rates.ts`.
import { sql } from "kysely";
import { DAY } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import { pupilsOf } from "./pupils.ts";

/** A count starts again after this long without a wrong try. The right pictures do not clear it. */
const REMEMBERED = 3 * DAY;
/** Fewer are a child's own slips. */
const WORTH_TELLING = 5;

export async function noteWrongGuess(tx: Tx, playerId: number, now: number): Promise<void> {
  const count = sql<number>`case when guessed_at > ${now - REMEMBERED} then wrong_guesses + 1 else 1 end`;
  await tx
    .updateTable("pupil_cards")
    .set({ wrong_guesses: count, guessed_at: now })
    .where("player_id", "=", playerId)
    .execute();
}

export async function guessedIn(db: Reader, classId: number, now: number) {
  const rows = await pupilsOf(db, classId)
    .where("wrong_guesses", ">=", WORTH_TELLING)
    .where("guessed_at", ">", now - REMEMBERED)
    .execute();
  return new Map(rows.map((row) => [row.id, { count: row.wrong_guesses, at: row.guessed_at }]));
}
