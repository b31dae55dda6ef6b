import { savedGame, type SavedGame } from "../../contract/sudoku-game.ts";
import { changeGame } from "./games.ts";
import { mergeGames } from "./merge.ts";

// A closing page cannot wait for IndexedDB, but it can still write to localStorage.
const PREFIX = "ninedots.unsaved.";

export const keepUnsaved = (game: SavedGame): void =>
  localStorage.setItem(PREFIX + game.id, JSON.stringify(game));
export const forgetUnsaved = (id: string): void => localStorage.removeItem(PREFIX + id);

/** Saves the moves that pages were closed on. */
export async function recoverUnsaved(): Promise<void> {
  for (const [key, text] of Object.entries<string>(localStorage)) {
    if (!key.startsWith(PREFIX)) continue;
    const game = savedGame.parse(JSON.parse(text));
    await changeGame(game, (stored) => mergeGames(stored, game) ?? stored);
    forgetUnsaved(game.id);
  }
}
