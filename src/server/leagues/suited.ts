// The daily that suits a group: what two in three of its members are ready for on the beginners' path.
import {
  kindOf,
  type Level,
  PATH,
  type PathPuzzle,
  placeOnPath,
  type Win,
} from "ninedots-sudoku/game";
import { sql } from "kysely";
import type { Reader } from "../db/database.ts";
import { membersOf } from "../groups/members.ts";

/** So many members speak for a larger group, which bounds the work. */
const MOST_ASKED = 40;
const MOST_WINS_NEEDED = Math.max(...PATH.map(({ wins }) => wins));
const AFTER_THE_PATH: PathPuzzle = { kind: "classic", level: "easy", pictures: false };

/** Puzzles of one kind are mostly of one length, so the database counts them and gives one of each. */
async function winsOf(db: Reader, ids: number[]) {
  const own = db
    .selectFrom("sudoku_results")
    .select(["player_id", "level", "puzzle"])
    .where("player_id", "in", ids)
    .where("reason", "is distinct from", "wrong-grid");
  const dailies = db
    .selectFrom("group_attempts as attempt")
    .innerJoin("group_dailies as daily", (join) =>
      join.onRef("daily.group_id", "=", "attempt.group_id").onRef("daily.day", "=", "attempt.day"),
    )
    .select(["player_id", "level", "puzzle"])
    .where("player_id", "in", ids)
    .where("ms", "is not", null);
  const rows = await db
    .selectFrom(own.unionAll(dailies).as("wins"))
    .select(({ fn }) => [
      "player_id",
      "level",
      fn.min("puzzle").as("puzzle"),
      fn.countAll().as("count"),
    ])
    .groupBy(["player_id", "level", sql`length(puzzle)`])
    .execute();
  return rows.flatMap(({ player_id, level, puzzle, count }) =>
    Array<Win & { player_id: number }>(Math.min(Number(count), MOST_WINS_NEEDED)).fill({
      player_id,
      kind: kindOf(puzzle),
      level: level as Level | null,
    }),
  );
}

export async function puzzleSuiting(db: Reader, groupId: number): Promise<PathPuzzle> {
  const members = (await membersOf(db, groupId)).filter(({ role }) => role !== "leader");
  const every = Math.ceil(members.length / MOST_ASKED);
  const ids = members.filter((_, index) => index % every === 0).map(({ id }) => id);
  const wins = ids.length > 0 ? await winsOf(db, ids) : [];
  const steps = ids.map((id) => placeOnPath(wins.filter(({ player_id }) => player_id === id)).step);
  const step = steps.sort((a, b) => a - b)[Math.floor(steps.length / 3)] ?? 0;
  return PATH[step] ?? AFTER_THE_PATH;
}
