import { withoutWords } from "ninedots-sudoku/game";
import { boardOfLevel } from "../../contract/boards.ts";
import type { UnrankedReason } from "../../contract/constants.ts";
import { isTooFast } from "../../contract/pace.ts";
import type { SudokuResult, Verdict } from "../../contract/sudoku.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { inPages } from "../db/steps.ts";
import { ApiError } from "../errors.ts";
import { solves } from "../judge.ts";
import { changeTime, deleteResult, rankResult } from "../leaderboards/results.ts";
import { requireQuota } from "../limits/game-writes.ts";
import type { Merge } from "../players/belongings.ts";
import type { Services } from "../services.ts";
import { hadAid } from "./aids.ts";
import { playedMs } from "./games.ts";
import type { Place } from "./places.ts";
import { type DailyDayOf, isDigest, keyOf, withDots } from "./puzzles.ts";

function verdictOf({ gameId }: SudokuResult, reason: UnrankedReason | null, ms: number): Verdict {
  return { ranked: !reason, ...(reason && { reason }), ...(gameId && { ms }) };
}

/** A wrong grid is no result, so it does not use up the player's first. */
function finishes(db: Reader, playerId: number) {
  return db
    .selectFrom("sudoku_results")
    .where("player_id", "=", playerId)
    .where("reason", "is distinct from", "wrong-grid");
}

/** What can be held against a result without looking at the player's past. */
async function faultOf(
  { db, workers }: Services,
  dailyDayOf: DailyDayOf,
  playerId: number,
  { level, puzzle, grid, ms, assisted }: SudokuResult,
): Promise<UnrankedReason | null> {
  if (!solves(grid, puzzle)) return "wrong-grid";
  if (await dailyDayOf(db.read, keyOf(puzzle))) return "daily-puzzle";
  if (assisted) return "assisted";
  if (!level || !(await workers.run("fits", { puzzle, level }, playerId))) return "wrong-level";
  return isTooFast(puzzle, ms) ? "too-fast" : null;
}

async function faultInPast(tx: Tx, playerId: number, puzzle: string) {
  const earlier = finishes(tx, playerId).select("id").where("puzzle", "=", puzzle).limit(1);
  if (await earlier.executeTakeFirst()) return "already-played";
  return (await hadAid(tx, playerId, puzzle)) ? "assisted" : null;
}

/** What was stored for the same request, or for the same game as another device finished it. */
async function findRepeated(tx: Tx, playerId: number, { id, gameId, puzzle }: SudokuResult) {
  const columns = ["player_id", "reason", "ms"] as const;
  const withId = tx.selectFrom("sudoku_results").where("id", "=", id);
  const repeated = await withId.select(columns).executeTakeFirst();
  if (repeated || !gameId) return repeated;
  return finishes(tx, playerId)
    .select(columns)
    .where((eb) => eb.and({ puzzle: keyOf(puzzle), game_id: gameId }))
    .orderBy("at")
    .executeTakeFirst();
}

export async function submitResult(
  services: Services,
  dailyDayOf: DailyDayOf,
  playerId: number,
  result: SudokuResult,
): Promise<Verdict> {
  const { id, gameId: game_id } = result;
  const puzzle = keyOf(result.puzzle);
  const level = isDigest(puzzle) ? null : result.level;
  const judged = { ...result, level, puzzle: withoutWords(withDots(result.puzzle)) };
  const fault = await faultOf(services, dailyDayOf, playerId, judged);

  return services.db.writeFor(playerId, async (tx) => {
    await lock(tx, lockOn("sudoku-result", id));
    const repeated = await findRepeated(tx, playerId, result);
    if (repeated?.player_id === playerId) return verdictOf(result, repeated.reason, repeated.ms);
    if (repeated) throw new ApiError("id-taken", "Another player's result has this id.");
    await requireQuota(services, tx, playerId, "sudokuResults");

    const reason = fault ?? (await faultInPast(tx, playerId, puzzle));
    const ms = Math.max(result.ms, game_id ? await playedMs(tx, playerId, game_id) : 0);
    const at = services.now();
    let result_id = null;
    if (!reason) {
      const board = boardOfLevel(level, puzzle)!;
      result_id = await rankResult(tx, { playerId, board, trust: "checked", score: ms, at });
    }
    await tx
      .insertInto("sudoku_results")
      .values({ id, player_id: playerId, puzzle, level, ms, reason, result_id, at, game_id })
      .execute();
    return verdictOf(result, reason, ms);
  });
}

/** Time that another device played before the finish may arrive after the result. */
export const ownPlace: Place = {
  async saved(tx, { playerId, game }) {
    if (game.status !== "solved") return;
    const corrected = await tx
      .updateTable("sudoku_results")
      .set({ ms: game.ms })
      .where((eb) => eb.and({ player_id: playerId, puzzle: keyOf(game.puzzle), game_id: game.id }))
      .where("ms", "<", game.ms)
      .returning("result_id")
      .execute();
    for (const { result_id } of corrected) if (result_id) await changeTime(tx, result_id, game.ms);
  },
};

/** Each may take a few statements to settle. */
const PUZZLES_PER_STEP = 50;

/**
 * Moves a guest's results to an account. Where both have met a puzzle, only a first, unaided
 * finish stays ranked: otherwise a player could practise under one name and race under the other.
 */
export async function moveSudokuResults(tx: Tx, { guestId, accountId, boards }: Merge) {
  const some = await tx
    .selectFrom("sudoku_results")
    .select("puzzle")
    .where("player_id", "=", guestId)
    .limit(PUZZLES_PER_STEP)
    .execute();
  if (some.length === 0) return false;
  const puzzles = some.map(({ puzzle }) => puzzle);

  const aided = tx.selectFrom("sudoku_aids").select("puzzle").where("player_id", "=", accountId);
  const shared = await finishes(tx, guestId)
    .select(["id", "puzzle", "at", "result_id"])
    .where("puzzle", "in", puzzles)
    .where(({ eb, or }) =>
      or([
        eb("puzzle", "in", finishes(tx, accountId).select("puzzle").where("puzzle", "in", puzzles)),
        eb("puzzle", "in", aided.where("puzzle", "in", puzzles)),
      ]),
    )
    .execute();

  async function unrank(result: { id: string; result_id: number | null }, reason: UnrankedReason) {
    if (result.result_id === null) return;
    const deleted = await deleteResult(tx, result.result_id);
    if (deleted) boards.add(deleted.board);
    await tx
      .updateTable("sudoku_results")
      .set({ reason, result_id: null })
      .where("id", "=", result.id)
      .execute();
  }

  for (const theirs of shared) {
    const own = await finishes(tx, accountId)
      .select(["id", "at", "result_id"])
      .where("puzzle", "=", theirs.puzzle)
      .orderBy("at")
      .executeTakeFirst();
    if (!own) await unrank(theirs, "assisted");
    else await unrank(own.at <= theirs.at ? theirs : own, "already-played");
  }
  await tx
    .updateTable("sudoku_results")
    .set({ player_id: accountId })
    .where("player_id", "=", guestId)
    .where("puzzle", "in", puzzles)
    .execute();
  return some.length === PUZZLES_PER_STEP;
}

export async function* sudokuResultsOf(db: Reader, playerId: number) {
  const results = db
    .selectFrom("sudoku_results")
    .orderBy("at")
    .orderBy("result_id", (by) => by.nullsFirst())
    .orderBy("id");
  const all = await results.select("id").where("player_id", "=", playerId).execute();
  yield* inPages(all, (ids) =>
    results
      .select(["id", "puzzle", "level", "ms", "reason as unrankedBecause", "at"])
      .where("id", "in", ids)
      .execute(),
  );
}
