import { SAVED_GAME_VERSION, type Aid, type SavedGame } from "../../contract/sudoku-game.ts";
import { mine, owner } from "../offline/identity.ts";
import type { GameRecord } from "../offline/records.ts";
import { readOne, write, type StoreName, type Transaction } from "../offline/storage.ts";
import { syncWithin } from "../offline/sync.ts";
import { uuid } from "../shell/uuid.ts";
import { finishGame } from "./results.ts";

export type GameChange = (game: SavedGame) => SavedGame;

export const GAME_STORES: StoreName[] = ["games", "aids", "results", "outbox"];
const SYNC_AFTER_MOVE_MS = 4000;

export const pathOf = (id: string): string => `/sudoku/game/${id}`;

/** Notes `aids` against a puzzle, and gives all that were ever used on it. */
export async function addAids(
  transaction: Transaction,
  owner: string,
  puzzle: string,
  aids: Aid[],
): Promise<Aid[]> {
  const store = transaction.objectStore("aids");
  const records = await store.index("puzzle").getAll(puzzle);
  const earlier = records
    .filter((record) => record.owner === owner)
    .flatMap((record) => record.aids);
  const added = aids.filter((aid) => !earlier.includes(aid));
  if (added.length > 0) await store.put({ id: uuid(), owner, puzzle, aids: added });
  return [...new Set([...earlier, ...added])].sort();
}

export const recordPuzzleAid = (puzzle: string, aid: Aid): Promise<unknown> =>
  write(["aids"], (transaction) => addAids(transaction, owner.value, puzzle, [aid]));

/** Changes the stored game rather than overwriting it, so that two tabs lose none of each other's moves. */
export async function changeGame(known: SavedGame, change: GameChange): Promise<SavedGame> {
  const { before, game } = await write(GAME_STORES, async (transaction) => {
    const games = transaction.objectStore("games");
    const record = (await games.get(known.id)) ?? { id: known.id, owner: owner.value, game: known };
    const changed = change(record.game);
    const aids = await addAids(transaction, record.owner, known.puzzle, changed.aids);
    const game = { ...changed, aids, updatedAt: Math.max(Date.now(), record.game.updatedAt + 1) };
    await games.put({ ...record, game, dirty: true, deleted: false });
    if (record.game.status === "playing" && game.status !== "playing") {
      await finishGame(transaction, record.owner, game, "send");
    }
    return { before: record.game, game };
  });
  if (game.status !== before.status) syncWithin(0);
  else if (game.moves.length !== before.moves.length || before === known)
    syncWithin(SYNC_AFTER_MOVE_MS);
  return game;
}

export async function createGame(
  start: Pick<SavedGame, "puzzle" | "level"> & Partial<SavedGame>,
): Promise<SavedGame> {
  const now = Date.now();
  const game: SavedGame = {
    version: SAVED_GAME_VERSION,
    id: uuid(),
    moves: [],
    ms: 0,
    aids: [],
    status: "playing",
    createdAt: now,
    updatedAt: now,
    ...start,
  };
  return changeGame(game, (stored) => stored);
}

export async function loadGame(id: string): Promise<SavedGame | undefined> {
  const record = await readOne("games", id);
  return record && !record.deleted && record.owner === owner.value ? record.game : undefined;
}

/** The player's games, last played first. */
export async function listGames(): Promise<GameRecord[]> {
  const records = await mine("games");
  return records
    .filter(({ deleted }) => !deleted)
    .sort((a, b) => b.game.updatedAt - a.game.updatedAt);
}

export async function deleteGame(id: string): Promise<void> {
  await write(["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    const record = await games.get(id);
    if (record) await games.put({ ...record, deleted: true, dirty: true });
  });
  syncWithin(0);
}
