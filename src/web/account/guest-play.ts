import { isDeleted } from "ninedots-sudoku/game";
import { GUEST } from "../offline/identity.ts";
import { changes, readAll } from "../offline/storage.ts";

/** How many games were played in this browser as a guest, finished or not. It follows other tabs. */
export async function countGuestGames(): Promise<number> {
  void [changes.games, changes.runs, changes.results];
  const [games, runs, results] = await Promise.all([
    readAll("games", GUEST),
    readAll("runs", GUEST),
    readAll("results", GUEST),
  ]);
  const played = [...games.filter(({ game }) => !isDeleted(game)), ...runs, ...results];
  return new Set(played.map(({ id }) => id)).size;
}
