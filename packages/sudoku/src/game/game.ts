import type { Level } from "../generator/levels.ts";
import { type Entry, isEnding, joinLogs, lastOf, type Move } from "./log.ts";
import { isClassic } from "../puzzle/sudoku.ts";

/** The latest version. It differs from 2 only in that its puzzle may be of any kind. */
export const GAME_VERSION = 3;
export const CLASSIC_VERSION = 2;

/** A game has the lowest version that can hold it, so that clients of that version can play it. */
export const versionFor = (puzzle: string): Game["version"] =>
  isClassic(puzzle) ? CLASSIC_VERSION : GAME_VERSION;

/** What takes a game off the ranking. `shared` marks a game begun from someone's progress. */
export const AIDS = ["hint", "check", "rewind", "give-up", "solver", "shared"] as const;
export type Aid = (typeof AIDS)[number];

/** Who handed a game out, and so where its result goes. */
export type Origin =
  | { type: "assignment"; id: number; index: number; title: string; hints: boolean }
  /** A group's own daily. */
  | { type: "group"; id: number; title: string }
  | { type: "challenge"; code: string }
  /** The whole puzzle that ends a lesson. */
  | { type: "lesson"; id: string; title: string };

/** A Sudoku as browsers and the server store it. A copy may hold any part of the log. */
export interface Game {
  version: typeof CLASSIC_VERSION | typeof GAME_VERSION;
  id: string;
  /** Its givens and any further rules. See puzzle-text.ts. */
  puzzle: string;
  /** Null for a puzzle that fits no level. */
  level: Level | null;
  /** The day whose challenge this is. Its clock runs from `createdAt` and never pauses. */
  daily?: string;
  /** The past day whose challenge this is, played unranked. */
  pastDay?: string;
  origin?: Origin;
  log: Entry[];
  /** Time spent playing. */
  ms: number;
  aids: Aid[];
  /** Follows from the log, and is kept beside it for lists. */
  status: "playing" | "solved" | "gave-up";
  /** Milliseconds since 1970, by the devices' clocks. */
  createdAt: number;
  updatedAt: number;
}

/** The outside world's part in an entry. */
export interface Author {
  name: string;
  now(): number;
  newId(): string;
}

/** A finish outweighs giving up elsewhere, and the first finish stands. */
export const endingOf = (log: readonly Entry[]): Entry | undefined =>
  log.find(({ move }) => move.type === "finish") ?? log.find(isEnding);

export const isDeleted = ({ log }: Game): boolean => lastOf(log)?.move.type === "delete";

/**
 * Joins two copies of a game. The order of the two, and of any number of joins, makes no difference.
 *
 * The time is the highest that any move saw, or what has run on since the last move. A copy that
 * lacks that move was only left open while the game went on elsewhere, so its idle time is dropped.
 */
export function mergeGames(a: Game, b: Game): Game {
  const log = joinLogs(a.log, b.log);
  const ending = endingOf(log);
  const upToDate = [a, b].filter((copy) => lastOf(copy.log)?.id === lastOf(log)?.id);
  return {
    ...a,
    log,
    ms: ending?.ms ?? [...log, ...upToDate].reduce((most, { ms }) => Math.max(most, ms), 0),
    aids: [...new Set([...a.aids, ...b.aids])].sort(),
    status: !ending ? "playing" : ending.move.type === "finish" ? "solved" : "gave-up",
    createdAt: Math.min(a.createdAt, b.createdAt),
    updatedAt: Math.max(a.updatedAt, b.updatedAt),
  };
}

/** Whether merging `game` into `other` would change it. */
export function addsTo(game: Game, other: Game): boolean {
  const known = new Set(other.log.map(({ id }) => id));
  const merged = mergeGames(other, game);
  return (
    merged.log.some(({ id }) => !known.has(id)) ||
    merged.ms !== other.ms ||
    merged.aids.some((aid) => !other.aids.includes(aid))
  );
}

export function withMoves(game: Game, moves: readonly Move[], author: Author): Game {
  if (moves.length === 0) return game;
  const now = author.now();
  const first = Math.max(now, (lastOf(game.log)?.at ?? 0) + 1);
  const log = moves.map((move, index) => {
    return { id: author.newId(), by: author.name, at: first + index, ms: game.ms, move };
  });
  return mergeGames(game, { ...game, log, updatedAt: now });
}

export const withAid = <Aided extends Pick<Game, "aids">>(game: Aided, aid: Aid): Aided => ({
  ...game,
  aids: [...new Set([...game.aids, aid])].sort(),
});
