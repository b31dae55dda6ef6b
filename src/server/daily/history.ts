import type { BoardName } from "../../contract/boards.ts";
import { addDays } from "../calendar.ts";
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
    of(playerId: number | undefined, day: string) {
      const on = (board: BoardName) => scores.get(`${playerId} ${dailyBoard(board, day)}`) ?? null;
      return { sudokuMs: on("sudoku-daily"), pacmanScore: on("pacman-daily") };
    },
  };
}

export function streakOf(days: Set<string>, today: string) {
  const lengths = new Map<string, number>();
  for (const day of [...days].sort()) lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...lengths.values()),
  };
}
