// The table of saved games.
import { type Game, type GameV1, lastOf, upgradeGame } from "ninedots-sudoku/game";
import { LIMITS } from "../../contract/constants.ts";
import type { Reader, Tx } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { nextId } from "../db/ids.ts";
import { ApiError } from "../errors.ts";
import { announce } from "../topics/announce.ts";
import { withDots } from "./puzzles.ts";

type Row = Schema["sudoku_games"];

export interface StoredGame extends Omit<Row, "game"> {
  /** Null once deleted. */
  game: Game | null;
}

const CHANGES_PER_PAGE = 100;

export const gamesOf = (db: Reader, playerId: number) =>
  db.selectFrom("sudoku_games").where("player_id", "=", playerId);

export const liveGamesOf = (db: Reader, playerId: number) =>
  gamesOf(db, playerId).where("puzzle", "is not", null);

function toStored(row: Row): StoredGame {
  return {
    ...row,
    game: row.game === null ? null : upgradeGame(JSON.parse(row.game) as Game | GameV1),
  };
}

export const placeOf = ({ id, number, revision }: StoredGame) => ({ id, number, revision });

export async function findGame(
  db: Reader,
  playerId: number,
  by: { id: string } | { number: number },
): Promise<StoredGame | undefined> {
  const row = await gamesOf(db, playerId)
    .selectAll()
    .where((eb) => eb.and(by))
    .executeTakeFirst();
  return row && toStored(row);
}

export async function findGames(db: Reader, playerId: number, ids: string[]) {
  const rows = await gamesOf(db, playerId).selectAll().where("id", "in", ids).execute();
  return new Map(rows.map((row) => [row.id, toStored(row)]));
}

export async function gamesOfPuzzle(db: Reader, playerId: number, puzzle: string) {
  const rows = await gamesOf(db, playerId).selectAll().where("puzzle", "=", puzzle).execute();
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

/** Writes a game over `stored`, or as a new one. */
export async function storeGame(
  tx: Tx,
  playerId: number,
  stored: StoredGame | undefined,
  game: Game,
): Promise<StoredGame> {
  if (!stored?.game) await requireRoom(tx, playerId, 1);
  const text = JSON.stringify(game);
  if (text.length > LIMITS.savedGameBytes) {
    throw new ApiError("game-too-large", "A saved game is at most 4 MB.");
  }
  const row = await writeRow(tx, playerId, stored ?? game, {
    puzzle: withDots(game.puzzle),
    day: game.daily ?? null,
    bytes: text.length,
    game: text,
    deleted_at: null,
  });
  return { ...row, game };
}

/** Leaves a row that tells other devices. The deletion comes after every move that is stored. */
export async function deleteGame(
  tx: Tx,
  playerId: number,
  stored: Pick<StoredGame, "id"> & Partial<StoredGame>,
  at: number,
): Promise<StoredGame> {
  const deleted_at = Math.max(at, lastOf(stored.game?.log ?? [])?.at ?? 0);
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
  const rows = await changed.selectAll().where("revision", "<=", cursor).execute();
  return { changes: rows.map(toStored), cursor, more: sizes.at(-1)!.revision > cursor };
}

export async function* exportedGamesOf(db: Reader, playerId: number): AsyncGenerator<Game> {
  for (let cursor = 0, more = true; more;) {
    const page = await changesSince(db, playerId, cursor);
    yield* page.changes.flatMap(({ game }) => game ?? []);
    ({ cursor, more } = page);
  }
}
