// The games of a site's elements, in its localStorage. That is the site's own, so they take little of it.
import { type Author, type Game, GAME_VERSION, mergeGames } from "ninedots-sudoku/game";
import { shortId } from "../shell/uuid.ts";

export const KEY = "ninedots-sudoku.games";
const VERSION = 1;
const MOST_GAMES = 30;
const MOST_CHARACTERS = 600_000;

export const author: Author = { name: "element", now: () => Date.now(), newId: shortId };

interface Kept {
  slot: string;
  game: Game;
}

/** The latest first. Undefined where storage is barred, or holds a later version's games. */
function readAll(): Kept[] | undefined {
  try {
    const { version = VERSION, games = [] } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return version === VERSION ? [...games].filter((kept) => kept?.game?.log) : undefined;
  } catch (error) {
    return error instanceof DOMException ? undefined : [];
  }
}

export const keptGame = (slot: string): Game | undefined =>
  readAll()?.find((kept) => kept.slot === slot && kept.game.version <= GAME_VERSION)?.game;

/** Joins a game with what another tab has made of its slot. Of two games, the later one stands. */
export function withKept(slot: string, own: Game): Game {
  const kept = keptGame(slot);
  if (kept?.id === own.id) return mergeGames(own, kept);
  return kept && kept.createdAt > own.createdAt ? kept : own;
}

export function keep(slot: string, game: Game): void {
  const others = readAll()?.filter((kept) => kept.slot !== slot);
  if (!others) return;
  let room = MOST_CHARACTERS;
  const games = [{ slot, game }, ...others]
    .slice(0, MOST_GAMES)
    .filter((kept, index) => (room -= JSON.stringify(kept).length) >= 0 || index === 0);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games }));
  } catch {
    // With storage full, the game goes on for as long as the page is open.
  }
}
