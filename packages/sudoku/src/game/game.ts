import { USUAL_SIZES } from "../geometry/cells.ts";
import { givensOf } from "../geometry/digits.ts";
import { isClassic, type Level } from "../puzzle/kinds.ts";
import { type LogEntry, isEnding, joinLogs, lastActIn, lastOf, type Move, timeIn } from "./log.ts";

/**
 * Version 3 added puzzles of other kinds, 4 `pictures`, an entry's `took`, the pause and the cut that
 * keeps, and 5 puzzles with clues, a drawing, words or any size.
 */
export const GAME_VERSION = 5;
export const CLASSIC_VERSION = 2;

/** The lowest version that can hold a puzzle. */
export function versionFor(puzzle: string): Game["version"] {
  if (isClassic(puzzle)) return CLASSIC_VERSION;
  const isUsual = USUAL_SIZES.some((size) => size * size === givensOf(puzzle).length);
  return isUsual && !/-[cot]/.test(puzzle) ? 3 : 5;
}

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
  version: typeof CLASSIC_VERSION | 3 | 4 | typeof GAME_VERSION;
  id: string;
  /** Its givens and any further rules. See puzzle-text.ts. */
  puzzle: string;
  /** Null for a puzzle that fits no level. */
  level: Level | null;
  /** The day whose daily this is. Its clock runs from `createdAt` and never pauses. */
  daily?: string;
  /** The past day whose daily this is, played unranked. */
  pastDay?: string;
  origin?: Origin;
  /** Whoever set it chose pictures in place of digits. */
  pictures?: boolean;
  log: LogEntry[];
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
export const endingOf = (log: readonly LogEntry[]): LogEntry | undefined =>
  log.find(({ move }) => move.type === "finish") ?? log.find(isEnding);

export const isDeleted = ({ log }: Game): boolean => lastActIn(log)?.move.type === "delete";

/**
 * Joins two copies of a game. The order of the two, and of any number of joins, makes no difference.
 *
 * The time is the log's, and what has run on since in a copy that has the whole log. Any other copy
 * was only left open while the game went on elsewhere, so its idle time is dropped.
 */
export function mergeGames(a: Game, b: Game): Game {
  const log = joinLogs(a.log, b.log);
  const ending = endingOf(log);
  const isWhole = (copy: Game) =>
    copy.log.length === log.length && lastOf(copy.log)?.id === lastOf(log)?.id;
  return {
    ...a,
    version: a.version > b.version ? a.version : b.version,
    log,
    ms: ending
      ? timeIn(log.slice(0, log.indexOf(ending) + 1))
      : Math.max(timeIn(log), ...[a, b].filter(isWhole).map(({ ms }) => ms)),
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
  const took = game.ms - timeIn(game.log);
  const added = moves.map((move, index): LogEntry => {
    const entry = { id: author.newId(), by: author.name, at: first + index, ms: game.ms, move };
    return index === 0 && took > 0 ? { ...entry, took } : entry;
  });
  const log = joinLogs(game.log, added);
  return mergeGames(game, { ...game, version: GAME_VERSION, log, updatedAt: now });
}

export const withAid = <Aided extends Pick<Game, "aids">>(game: Aided, aid: Aid): Aided => ({
  ...game,
  aids: [...new Set([...game.aids, aid])].sort(),
});
