// The tables of saved games. A game's row holds only the latest entries of its log, and the earlier
// ones lie in parts that a save neither reads nor writes. So a save costs what it adds.
import { sql } from "kysely";
import { type LogEntry, type Game, lastActIn, mergeGames } from "ninedots-sudoku/game";
import { LIMITS } from "../../contract/constants.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { nextId } from "../db/ids.ts";
import { ApiError } from "../errors.ts";
import { announce } from "../topics/announce.ts";
import { keyOf } from "./puzzles.ts";

type Row = Schema["sudoku_games"];

export interface StoredGame extends Omit<Row, "game"> {
  /** Null once deleted. */
  game: Game | null;
}

const CHANGES_PER_PAGE = 100;

/** Once the entries in a game's row are longer than this, all but the last become a part. */
const LATEST_LENGTH = 4096;

/** The entries in the parts of the game in a table's row. They come in no order. */
export const earlierIn = (table: string) =>
  sql<string | null>`(select string_agg(entries, ',') from sudoku_log_parts as parts
    where parts.game = ${sql.ref(`${table}.number`)})`;

export const gamesOf = (db: Reader, playerId: number) =>
  db.selectFrom("sudoku_games").where("player_id", "=", playerId);

export const liveGamesOf = (db: Reader, playerId: number) =>
  gamesOf(db, playerId).where("puzzle", "is not", null);

const EARLIER = earlierIn("sudoku_games").as("earlier");

const wholeGamesOf = (db: Reader, playerId: number) =>
  gamesOf(db, playerId).selectAll().select(EARLIER);

function toStored({ earlier, ...row }: Row & { earlier?: string | null }): StoredGame {
  if (row.game === null) return { ...row, game: null };
  const game = JSON.parse(row.game) as Game;
  if (!earlier) return { ...row, game };
  const whole = { ...game, log: [...(JSON.parse(`[${earlier}]`) as LogEntry[]), ...game.log] };
  return { ...row, game: mergeGames(whole, whole) };
}

/** A game with only the latest entries of its log, and the length of the rest. */
export async function findLatest(db: Reader, playerId: number, id: string) {
  const row = await gamesOf(db, playerId).selectAll().where("id", "=", id).executeTakeFirst();
  return row && { ...toStored(row), earlierBytes: row.bytes - (row.game?.length ?? 0) };
}

export const placeOf = ({ id, number, revision }: StoredGame) => ({ id, number, revision });

export async function findGame(
  db: Reader,
  playerId: number,
  by: { id: string } | { number: number },
): Promise<StoredGame | undefined> {
  const row = await wholeGamesOf(db, playerId)
    .where((eb) => eb.and(by))
    .executeTakeFirst();
  return row && toStored(row);
}

/** How long a solved game was played on all devices together, and 0 for any other. */
export async function playedMs(db: Reader, playerId: number, id: string): Promise<number> {
  const game = (await findLatest(db, playerId, id))?.game;
  return game?.status === "solved" ? game.ms : 0;
}

export async function findGames(db: Reader, playerId: number, ids: string[]) {
  const rows = await wholeGamesOf(db, playerId).where("id", "in", ids).execute();
  return new Map(rows.map((row) => [row.id, toStored(row)]));
}

export async function gamesOfPuzzle(db: Reader, playerId: number, puzzle: string) {
  const rows = await wholeGamesOf(db, playerId).where("puzzle", "=", puzzle).execute();
  return rows.map(toStored);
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

type Content = Omit<Row, "number" | "player_id" | "id" | "revision">;

async function writeRow(
  tx: Tx,
  playerId: number,
  { id, number: known }: { id: string; number?: number },
  content: Content,
): Promise<Row> {
  const revision = (await latestRevision(tx, playerId)) + 1;
  const number = known ?? (await nextId(tx, "games"));
  const row = { id, number, player_id: playerId, revision, ...content };
  const games = "sudoku_games";
  if (known === undefined) await tx.insertInto(games).values(row).execute();
  else {
    await tx
      .updateTable(games)
      .set({ revision, ...content })
      .where("number", "=", number)
      .execute();
  }
  announce(tx, `games:${playerId}`);
  return row;
}

const dropParts = (tx: Tx, number: number) =>
  tx.deleteFrom("sudoku_log_parts").where("game", "=", number).execute();

/** Writes a game's row. Its log follows the entries that are in parts already. */
export async function storeLatest(
  tx: Tx,
  playerId: number,
  stored: StoredGame | undefined,
  game: Game,
  earlierBytes: number,
): Promise<StoredGame> {
  const earlier = JSON.stringify(game.log.slice(0, -1)).slice(1, -1);
  const entries = earlier.length > LATEST_LENGTH ? earlier : "";
  const text = JSON.stringify(entries ? { ...game, log: game.log.slice(-1) } : game);
  const bytes = earlierBytes + entries.length + text.length;
  if (bytes > LIMITS.savedGameBytes) {
    throw new ApiError("game-too-large", "A saved game is at most 4 MB.");
  }
  const row = await writeRow(tx, playerId, stored ?? game, {
    puzzle: keyOf(game.puzzle),
    day: game.daily ?? null,
    bytes,
    game: text,
    deleted_at: null,
  });
  if (entries) {
    // A part is named by the length of those before it.
    const part = { game: row.number, part: earlierBytes, entries };
    await tx.insertInto("sudoku_log_parts").values(part).execute();
  }
  return { ...row, game };
}

/** Writes a whole game over `stored`, or as a new one. */
export async function storeGame(
  tx: Tx,
  playerId: number,
  stored: StoredGame | undefined,
  game: Game,
) {
  await (stored?.game ? dropParts(tx, stored.number) : requireRoom(tx, playerId, 1));
  return storeLatest(tx, playerId, stored, game, 0);
}

/** Leaves a row that tells other devices. The deletion comes after every move that is stored. */
export async function deleteGame(
  tx: Tx,
  playerId: number,
  stored: Pick<StoredGame, "id"> & Partial<StoredGame>,
  at: number,
): Promise<StoredGame> {
  const deleted_at = Math.max(at, lastActIn(stored.game?.log ?? [])?.at ?? 0);
  if (stored.number) await dropParts(tx, stored.number);
  const nothing = { puzzle: null, day: null, bytes: 0, game: null };
  return toStored(await writeRow(tx, playerId, stored, { ...nothing, deleted_at }));
}

/** Lets any copy bring a deleted game back, whatever the clock of the device that deleted it said. */
export async function liftDeletion(tx: Tx, playerId: number, id: string): Promise<void> {
  await tx
    .updateTable("sudoku_games")
    .set({ deleted_at: null })
    .where((eb) => eb.and({ player_id: playerId, id }))
    .where("deleted_at", "is not", null)
    .execute();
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
  const rows = await changed.selectAll().select(EARLIER).where("revision", "<=", cursor).execute();
  return { changes: rows.map(toStored), cursor, more: sizes.at(-1)!.revision > cursor };
}

export async function* exportedGamesOf(db: Reader, playerId: number): AsyncGenerator<Game> {
  for (let cursor = 0, more = true; more;) {
    const page = await changesSince(db, playerId, cursor);
    yield* page.changes.flatMap(({ game }) => game ?? []);
    ({ cursor, more } = page);
  }
}
