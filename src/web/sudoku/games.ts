import { type Aid, finishIfSolved, type Game, isDeleted } from "ninedots-sudoku/game";
import { endingOf, mergeGames, withAid, withMoves, withoutWords } from "ninedots-sudoku/game";
import { mine, owner } from "../offline/identity.ts";
import { enqueue, letter } from "../results/outbox.ts";
import type { GameRecord } from "../storage/records.ts";
import { readOne, write, type StoreName, type Transaction } from "../storage/storage.ts";
import { syncWithin } from "../offline/sync.ts";
import { uuid } from "../shell/uuid.ts";
import { thisDevice } from "./author.ts";
import { newGame } from "./new-game.ts";
import { finishGame } from "./results.ts";

export const GAME_STORES: StoreName[] = ["games", "aids", "results", "outbox"];

export const pathOf = (id: string): string => `/sudoku/game/${id}`;

/** Notes `aids` against a puzzle, and gives all that were ever used on it. */
export async function addAids(
  transaction: Transaction,
  owner: string,
  titled: string,
  aids: Aid[],
): Promise<Aid[]> {
  const store = transaction.objectStore("aids");
  const puzzle = withoutWords(titled);
  const records = await store.index("puzzle").getAll(puzzle);
  const earlier = records
    .filter((record) => record.owner === owner)
    .flatMap((record) => record.aids);
  const added = aids.filter((aid) => !earlier.includes(aid));
  if (added.length > 0) await store.put({ id: uuid(), owner, puzzle, aids: added });
  return [...new Set([...earlier, ...added])].sort();
}

/** For an aid that is used outside a game. It counts for that puzzle's games on every device. */
export async function recordPuzzleAid(puzzle: string, aid: Aid): Promise<void> {
  await write(GAME_STORES, async (transaction) => {
    await addAids(transaction, owner.value, puzzle, [aid]);
    const request = letter("POST /api/sudoku/aids", { body: { puzzle, aid } });
    await enqueue(transaction, {
      id: uuid(),
      owner: owner.value,
      queuedAt: Date.now(),
      ...request,
    });
    const games = transaction.objectStore("games");
    for (const { game, ...record } of await games.index("owner").getAll(owner.value)) {
      if (withoutWords(game.puzzle) !== withoutWords(puzzle) || game.status !== "playing") continue;
      await games.put({ ...record, game: withAid(game, aid), dirty: true });
    }
  });
  syncWithin(0);
}

/**
 * Merges a copy into the stored game, so that two tabs lose none of each other's moves. If that
 * game is gone, the copy takes its place only where it `revives` it, with a move of its own.
 */
export async function saveGame(
  owner: string,
  copy: Game,
  { revives }: { revives: boolean },
): Promise<GameRecord | undefined> {
  return write(GAME_STORES, async (transaction) => {
    const games = transaction.objectStore("games");
    const stored = await games.get([owner, copy.id]);
    if (!stored && !revives) return undefined;
    const aids = await addAids(transaction, owner, copy.puzzle, copy.aids);
    const merged = mergeGames(stored?.game ?? copy, { ...copy, aids });
    const game = isDeleted(merged) ? merged : finishIfSolved(merged, thisDevice);
    const record = { ...stored, id: game.id, owner, game, dirty: true };
    await games.put(record);
    // An ending of this device's may have reached the stored game by way of the server.
    const endedHere = endingOf(game.log)?.by === thisDevice.name;
    if (endedHere || game.status !== (stored?.game.status ?? "playing")) {
      await finishGame(transaction, owner, game);
      syncWithin(0);
    }
    return record;
  });
}

/** Saves a new game, and gives the path to play it at. */
export async function addGame(game: Game): Promise<string> {
  await saveGame(owner.value, game, { revives: true });
  return pathOf(game.id);
}

export async function loadGame(id: string, whose = owner.value): Promise<GameRecord | undefined> {
  const record = await readOne("games", [whose, id]);
  return record && !isDeleted(record.game) ? record : undefined;
}

/** Opens a game whose id the server chose. That outlives the deletion of its saved game. */
export async function openHandedOut(
  start: Parameters<typeof newGame>[0] & { id: string },
): Promise<string> {
  if (await loadGame(start.id)) return pathOf(start.id);
  return addGame(withMoves(newGame(start), [{ type: "reopen" }], thisDevice));
}

/** The player's games, last played first. */
export async function listGames(): Promise<GameRecord[]> {
  const records = await mine("games");
  return records
    .filter(({ game }) => !isDeleted(game))
    .sort((a, b) => b.game.updatedAt - a.game.updatedAt);
}

export async function deleteGame({ id, owner }: GameRecord): Promise<void> {
  await write(["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    const record = await games.get([owner, id]);
    if (!record) return;
    const game = withMoves(record.game, [{ type: "delete" }], thisDevice);
    await games.put({ ...record, game, dirty: true });
  });
  syncWithin(0);
}
