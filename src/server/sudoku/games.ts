import { LIMITS } from "../../contract/constants.ts";
import type { SavedGame } from "../../contract/sudoku-game.ts";
import type { SyncedGame } from "../../contract/sudoku.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { nextId } from "../db/values.ts";
import { ApiError } from "../errors.ts";
import { recordAid } from "./aids.ts";
import { withDots } from "./puzzles.ts";

type Row = Schema["sudoku_games"];

const CHANGES_PER_PAGE = 100;

const gamesOf = (db: Reader, playerId: number) =>
  db.selectFrom("sudoku_games").where("player_id", "=", playerId);

export const liveGamesOf = (db: Reader, playerId: number) =>
  gamesOf(db, playerId).where("puzzle", "is not", null);

function toSynced({ id, number, revision, game }: Row): SyncedGame {
  return { id, number, revision, game: game === null ? null : (JSON.parse(game) as SavedGame) };
}

function contentOf(game: SavedGame | null) {
  if (!game) return { puzzle: null, day: null, bytes: 0, game: null };
  const text = JSON.stringify(game);
  return { puzzle: withDots(game.puzzle), day: game.daily ?? null, bytes: text.length, game: text };
}

export async function findGame(
  db: Reader,
  playerId: number,
  by: { id: string } | { number: number },
) {
  const row = await gamesOf(db, playerId)
    .selectAll()
    .where((eb) => eb.and(by))
    .executeTakeFirst();
  return row && toSynced(row);
}

/** Revisions count up through all of a player's games, so the latest is also the sync cursor. */
export async function latestRevision(db: Reader, playerId: number): Promise<number> {
  const { revision } = await gamesOf(db, playerId)
    .select(({ fn }) => fn.max<number | null>("revision").as("revision"))
    .executeTakeFirstOrThrow();
  return revision ?? 0;
}

export async function requireRoom(db: Reader, playerId: number, more: number): Promise<void> {
  const { count } = await liveGamesOf(db, playerId)
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  if (count + more > LIMITS.savedGames) {
    const most = LIMITS.savedGames.toLocaleString("en");
    throw new ApiError("too-many-games", `A player has at most ${most} saved puzzles.`);
  }
}

export async function addGame(tx: Tx, playerId: number, game: SavedGame): Promise<SyncedGame> {
  const place = {
    id: game.id,
    number: await nextId(tx, "games"),
    revision: (await latestRevision(tx, playerId)) + 1,
  };
  await tx
    .insertInto("sudoku_games")
    .values({ ...place, player_id: playerId, ...contentOf(game) })
    .execute();
  return { ...place, game };
}

/** Null deletes the game. */
export async function replaceGame(
  tx: Tx,
  playerId: number,
  stored: SyncedGame,
  game: SavedGame | null,
): Promise<SyncedGame> {
  const revision = (await latestRevision(tx, playerId)) + 1;
  await tx
    .updateTable("sudoku_games")
    .set({ revision, ...contentOf(game) })
    .where("number", "=", stored.number)
    .execute();
  return { ...stored, revision, game };
}

export async function saveGame(tx: Tx, playerId: number, game: SavedGame, baseRevision: number) {
  const stored = await findGame(tx, playerId, { id: game.id });
  if (stored && JSON.stringify(stored.game) === JSON.stringify(game)) {
    return { saved: true, current: stored };
  }
  if (stored && stored.revision !== baseRevision) return { saved: false, current: stored };

  if (!stored?.game) await requireRoom(tx, playerId, 1);
  // A solved game's result speaks for itself, and may still be on its way.
  if (game.aids.length > 0 && game.status !== "solved") {
    await recordAid(tx, playerId, withDots(game.puzzle));
  }
  const current = stored ? replaceGame(tx, playerId, stored, game) : addGame(tx, playerId, game);
  return { saved: true, current: await current };
}

/** One page, of at most about a megabyte. */
export async function changesSince(db: Reader, playerId: number, since: number) {
  const changed = gamesOf(db, playerId).where("revision", ">", since).orderBy("revision");
  const sizes = await changed
    .select(["revision", "bytes"])
    .limit(CHANGES_PER_PAGE + 1)
    .execute();

  let cursor = since;
  let total = 0;
  for (const { revision, bytes } of sizes.slice(0, CHANGES_PER_PAGE)) {
    if (total >= LIMITS.bodyBytes) break;
    cursor = revision;
    total += bytes;
  }
  if (cursor === since) return { changes: [], cursor, more: false };
  const rows = await changed.selectAll().where("revision", "<=", cursor).execute();
  return { changes: rows.map(toSynced), cursor, more: sizes.at(-1)!.revision > cursor };
}

export async function* savedGamesOf(db: Reader, playerId: number): AsyncGenerator<SavedGame> {
  for (let cursor = 0, more = true; more;) {
    const page = await changesSince(db, playerId, cursor);
    for (const { game } of page.changes) if (game) yield game;
    ({ cursor, more } = page);
  }
}
