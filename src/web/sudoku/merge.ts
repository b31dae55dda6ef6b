import type { SavedGame } from "../../contract/sudoku-game.ts";

/** Sorts the keys, since a move that has been through the server may list them in another order. */
const textOf = (move: object) => JSON.stringify(Object.entries(move).sort());

/** Joins two copies of a game, or gives null if each has moves that the other lacks. */
export function mergeGames(a: SavedGame, b: SavedGame): SavedGame | null {
  const [behind, ahead] = a.moves.length <= b.moves.length ? [a, b] : [b, a];
  if (behind.moves.some((move, index) => textOf(move) !== textOf(ahead.moves[index]!))) return null;
  const level = behind.moves.length === ahead.moves.length;
  return {
    ...ahead,
    status: level && ahead.status === "playing" ? behind.status : ahead.status,
    aids: [...new Set([...a.aids, ...b.aids])].sort(),
    ms: Math.max(a.ms, b.ms),
    updatedAt: Math.max(a.updatedAt, b.updatedAt),
  };
}

/** Whether `game` holds anything that `other` does not. */
export const addsTo = (game: SavedGame, other: SavedGame): boolean =>
  game.moves.length > other.moves.length ||
  game.ms > other.ms ||
  game.status !== other.status ||
  game.aids.some((aid) => !other.aids.includes(aid));
