import { streakOf } from "../../contract/days.ts";
import type { PlayerRecord } from "../../contract/badge-rules.ts";
import { BOARD, BOARDS } from "../../contract/boards.ts";
import { learningOf } from "../course/progress.ts";
import { readOwnHistory } from "../daily/history.ts";
import type { Reader } from "../db/database.ts";
import { bestsOf } from "../mazes/trials.ts";
import { mazesOf } from "../mazes/viewing.ts";
import { featsOf } from "../pacman/feats.ts";

const LEVEL_BOARDS = BOARDS.filter((board) => BOARD[board].level);

/** Sudokus solved, with help or without: their own, assigned ones and dailies. */
async function winsOf(db: Reader, playerId: number): Promise<number> {
  const { count, countAll } = db.fn;
  const counts = [
    db
      .selectFrom("sudoku_results")
      .select(count("puzzle").distinct().as("wins"))
      .where("player_id", "=", playerId)
      .where("reason", "is distinct from", "wrong-grid"),
    db
      .selectFrom("assignment_work")
      .select(countAll().as("wins"))
      .where("player_id", "=", playerId)
      .where("finished_at", "is not", null)
      // A lesson and a maze have none.
      .where("tally", "is not", null),
    ...(["daily_attempts", "group_attempts"] as const).map((attempts) =>
      db
        .selectFrom(attempts)
        .select(countAll().as("wins"))
        .where("player_id", "=", playerId)
        .where("state", "=", "finished"),
    ),
  ];
  let wins = 0;
  for (const query of counts) wins += Number((await query.executeTakeFirstOrThrow()).wins);
  return wins;
}

/** A self-reported score counts for nothing. */
export async function recordOf(db: Reader, playerId: number, today: string): Promise<PlayerRecord> {
  const results = db
    .selectFrom("results")
    .where("player_id", "=", playerId)
    .where("trust", "!=", "reported");
  const solved = await results
    .select(({ fn }) => ["board", fn.min("score").as("ms")])
    .where("board", "in", LEVEL_BOARDS)
    .groupBy("board")
    .execute();
  const { level } = await results
    .select(({ fn }) => fn.max<number | null>("level").as("level"))
    .executeTakeFirstOrThrow();
  const visit = await db
    .selectFrom("mazes")
    .innerJoin("trial_bests", "maze", "code")
    .select("code")
    .where("mazes.player_id", "=", playerId)
    .where("trial_bests.player_id", "!=", playerId)
    .limit(1)
    .executeTakeFirst();
  const { days } = await readOwnHistory(db, playerId, "0", today);

  return {
    wins: await winsOf(db, playerId),
    solved: LEVEL_BOARDS.flatMap((name) =>
      solved.filter(({ board }) => board === name).map(({ ms }) => ({ ...BOARD[name], ms })),
    ),
    lessons: await learningOf(db, playerId),
    streak: streakOf(days, today).longest,
    furthestLevel: level ?? 0,
    feats: await featsOf(db, playerId),
    trials: await bestsOf(db, playerId),
    mazes: await mazesOf(db, playerId),
    wasVisited: visit !== undefined,
  };
}
