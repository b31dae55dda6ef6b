// Bringing one player's saved games to another. There may be ten thousand, so it goes in steps.
import { sql } from "kysely";
import { addsTo, mergeGames } from "ninedots-sudoku/game";
import { LIMITS } from "../../contract/constants.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Merge } from "../players/belongings.ts";
import {
  earlierIn,
  findGames,
  gamesOf,
  latestRevision,
  type StoredGame,
  storeGame,
} from "./games.ts";

const GAMES_PER_STEP = 50;

export const LISTED = ["id", "number", "player_id", "revision", "puzzle", "day", "bytes"] as const;

/** One step's worth of a player's games, deleted ones included, from after a revision on. */
export async function someGames(db: Reader, playerId: number, after: number) {
  const rows = await gamesOf(db, playerId)
    .select(LISTED)
    .where("revision", ">", after)
    .orderBy("revision")
    .limit(GAMES_PER_STEP + 1)
    .execute();
  let total = 0;
  const some = rows
    .slice(0, GAMES_PER_STEP)
    .filter(({ bytes }) => (total += bytes) - bytes < LIMITS.bodyBytes);
  return { some, more: some.length < rows.length };
}

export type Listed = Awaited<ReturnType<typeof someGames>>["some"];

async function reconcile(tx: Tx, theirs: StoredGame, stored: StoredGame): Promise<void> {
  const [offered, own] = [theirs.game!, stored.game];
  if (own && (own.puzzle !== offered.puzzle || !addsTo(offered, own))) return;
  await storeGame(tx, stored.player_id, stored, mergeGames(own ?? offered, offered));
}

/** Reconciles the games that both have, and returns the numbers of the rest. */
export async function reconcileShared(tx: Tx, from: number, to: number, offered: Listed) {
  if (offered.length === 0) return [];
  const shared = await tx
    .selectFrom("sudoku_games as own")
    .innerJoin("sudoku_games as theirs", "theirs.id", "own.id")
    .select([
      "own.id",
      sql<number>`case when own.game = theirs.game
        and ${earlierIn("own")} is not distinct from ${earlierIn("theirs")} then 0 else 1 end`.as(
        "differs",
      ),
    ])
    .where("own.player_id", "=", to)
    .where(
      "theirs.number",
      "in",
      offered.map(({ number }) => number),
    )
    .execute();
  const differing = shared.filter(({ differs }) => differs).map(({ id }) => id);
  if (differing.length > 0) {
    const own = await findGames(tx, to, differing);
    for (const [id, theirs] of await findGames(tx, from, differing)) {
      await reconcile(tx, theirs, own.get(id)!);
    }
  }
  const known = new Set(shared.map(({ id }) => id));
  return offered.filter(({ id }) => !known.has(id)).map(({ number }) => number);
}

async function moveLiveGames(tx: Tx, guestId: number, accountId: number, live: Listed) {
  const known = await gamesOf(tx, accountId)
    .select(["id", "number", "puzzle"])
    .where(
      "id",
      "in",
      live.map(({ id }) => id),
    )
    .execute();
  const deleted = new Map(
    known.filter(({ puzzle }) => puzzle === null).map(({ id, number }) => [id, number]),
  );
  const offered = live.filter(({ id }) => !deleted.has(id));
  const rest = await reconcileShared(tx, guestId, accountId, offered);
  const revived = live.filter(({ id }) => deleted.has(id)).map(({ number }) => number);
  if (rest.length + revived.length === 0) return;

  const latest = Math.max(await latestRevision(tx, accountId), await latestRevision(tx, guestId));
  if (deleted.size > 0) {
    await tx
      .deleteFrom("sudoku_games")
      .where("number", "in", [...deleted.values()])
      .execute();
  }
  await tx
    .updateTable("sudoku_games")
    .set({ player_id: accountId, revision: sql`revision + ${latest + 1 - live[0]!.revision}` })
    .where("number", "in", [...rest, ...revived])
    .execute();
}

/**
 * A guest's games keep their numbers, and get revisions above any that either player's devices know.
 * They come even to an account that is full, as a sign-in must not fail for that.
 */
export async function moveGames(tx: Tx, { guestId, accountId }: Merge): Promise<boolean> {
  const { some, more } = await someGames(tx, guestId, 0);
  if (some.length === 0) return false;
  const live = some.filter(({ puzzle }) => puzzle !== null);
  if (live.length > 0) await moveLiveGames(tx, guestId, accountId, live);
  await tx
    .deleteFrom("sudoku_games")
    .where("player_id", "=", guestId)
    .where("revision", "<=", some.at(-1)!.revision)
    .execute();
  return more;
}
