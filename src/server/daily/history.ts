import type { BoardName } from "../../contract/boards.ts";
import { isTooFast, MIN_MS_PER_BLANK } from "../../contract/pace.ts";
import type { Reader } from "../db/database.ts";
import { resultsOn } from "../leaderboards/results.ts";
import { dailyBoard } from "../leaderboards/views.ts";

/** Some players' daily results over a span of days, both ends included. */
export async function readHistory(db: Reader, playerIds: number[], from: string, to: string) {
  const read = (board: BoardName) =>
    resultsOn(db, playerIds, dailyBoard(board, from), dailyBoard(board, to));
  const results = [...(await read("sudoku-daily")), ...(await read("pacman-daily"))];
  const scores = new Map(results.map((row) => [`${row.player_id} ${row.board}`, row.score]));

  return {
    days: new Set(results.map(({ board }) => board.split("/")[1]!)),
    of(playerId: number, day: string) {
      const on = (board: BoardName) => scores.get(`${playerId} ${dailyBoard(board, day)}`) ?? null;
      return { sudokuMs: on("sudoku-daily"), pacmanScore: on("pacman-daily") };
    },
  };
}

async function tooFastFinishes(db: Reader, playerId: number, from: string, to: string) {
  const quick = await db
    .selectFrom("daily_attempts as attempt")
    .innerJoin("dailies", "dailies.day", "attempt.day")
    .select(["attempt.day", "ms", "puzzle"])
    .where("player_id", "=", playerId)
    .where((eb) => eb.between("attempt.day", from, to))
    .where("ms", "<", 81 * MIN_MS_PER_BLANK)
    .execute();
  return new Map(
    quick.filter(({ puzzle, ms }) => isTooFast(puzzle, ms!)).map(({ day, ms }) => [day, ms!]),
  );
}

/** A player's own history also has the finishes that were too fast to be ranked. */
export async function readOwnHistory(db: Reader, playerId: number, from: string, to: string) {
  const ranked = await readHistory(db, [playerId], from, to);
  const tooFast = await tooFastFinishes(db, playerId, from, to);
  return {
    days: new Set([...ranked.days, ...tooFast.keys()]),
    tooFast,
    on(day: string) {
      const results = ranked.of(playerId, day);
      return { ...results, sudokuMs: results.sudokuMs ?? tooFast.get(day) ?? null };
    },
  };
}
