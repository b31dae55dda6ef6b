// A game's log is a set of entries, kept in one order that every holder agrees on. Joining two logs
// is therefore a union, and it does not matter when, how often or by which way an entry arrives.
//
//   phone   10:00:01 r1c3 = 9                       10:00:09 undo of its first entry
//   laptop                     10:00:04 r1c4 = 6
//
// Both end with r1c3 empty and r1c4 = 6: a board is what the moves that still stand make of the start.
import type { Aid } from "./game.ts";
import type { BoardMove } from "./position.ts";

export type Move =
  | BoardMove
  /** These name the entries that they take back or restore. */
  | { type: "undo" | "redo"; entries: string[] }
  /** The grid is the solution, which moves merged in later cannot spoil. */
  | { type: "finish"; grid: string }
  | { type: "give-up" }
  /** Changes nothing, but counts a use of help. */
  | { type: "aid"; aid: Aid }
  /** Holds until a later entry. */
  | { type: "delete" }
  /** Changes nothing, but outdates a deletion. */
  | { type: "reopen" }
  /** Changes nothing, but records the time since the last move. */
  | { type: "pause" }
  /**
   * Makes room in a full log. It drops each author's entries up to the `at` that it had `seen`, but
   * for those that it names to `keep`. Before version 4 it had neither, and dropped all before it.
   */
  | { type: "cut"; seen?: [by: string, at: number][]; keep?: string[] };

export interface LogEntry<Kind extends Move = Move> {
  /** Unique within the game. */
  id: string;
  /** Whose it is: a device, or a player at a shared board. */
  by: string;
  /** Its place in the order: the author's clock in milliseconds, but after all that they had seen. */
  at: number;
  /** What the game's clock showed. */
  ms: number;
  /** The part of `ms` that no earlier entry accounts for: the playing time that led up to this one. */
  took?: number;
  move: Kind;
}

export type Log = readonly LogEntry[];

const ABOUT_THE_GAME = [
  "undo",
  "redo",
  "finish",
  "give-up",
  "aid",
  "delete",
  "reopen",
  "pause",
  "cut",
];

export const changesBoard = (entry: LogEntry): entry is LogEntry<BoardMove> =>
  !ABOUT_THE_GAME.includes(entry.move.type);

export const lastOf = <Item>(list: readonly Item[]): Item | undefined => list[list.length - 1];

export const isEnding = ({ move }: LogEntry): boolean =>
  move.type === "finish" || move.type === "give-up";

/** The last thing that a player did. A page that is only closed adds a pause, which is no such thing. */
export const lastActIn = (log: Log): LogEntry | undefined =>
  lastOf(log.filter(({ move }) => move.type !== "pause"));

function withoutCut(all: LogEntry[]): LogEntry[] {
  let first = 0;
  const furthest = new Map<string, { at: number; kept: Set<string> }>();
  for (const [index, { move }] of all.entries()) {
    if (move.type !== "cut") continue;
    if (!move.seen) first = index;
    const kept = new Set(move.keep);
    for (const [by, at] of move.seen ?? []) {
      if (at >= (furthest.get(by)?.at ?? 0)) furthest.set(by, { at, kept });
    }
  }
  return all.filter((entry, index) => {
    const cut = furthest.get(entry.by);
    const dropped = index < first || (cut && entry.at <= cut.at && !cut.kept.has(entry.id));
    return !dropped || isEnding(entry);
  });
}

export function joinLogs(a: Log, b: Log): LogEntry[] {
  const byId = new Map([...b, ...a].map((entry) => [entry.id, entry]));
  return withoutCut([...byId.values()].sort((x, y) => x.at - y.at || (x.id < y.id ? -1 : 1)));
}

/** Some 35 years, which any store of times has room for. */
export const MAX_MS = 2 ** 40;

/**
 * The time that was played, on whichever devices. Each entry stands for the stretch that it `took`,
 * and where two devices' stretches overlap the time counts once. If their clocks disagree so that
 * stretches only seem to overlap, the time is still no less than any entry saw.
 */
export function timeIn(log: Log): number {
  let [total, countedTo] = [0, -Infinity];
  for (const { at, ms, took = 0, move } of log) {
    // This page was only left open, unaware that the game went on elsewhere meanwhile.
    if (move.type === "pause" && ms - took < total && at - took < countedTo) continue;
    total = Math.max(ms, total + Math.min(took, at - countedTo));
    if (took > 0) countedTo = at;
  }
  return Math.min(total, MAX_MS);
}

function undoneIn(log: Log): Set<string> {
  const undone = new Set<string>();
  for (const { move } of log) {
    if (move.type === "undo") move.entries.forEach((id) => undone.add(id));
    if (move.type === "redo") move.entries.forEach((id) => undone.delete(id));
  }
  return undone;
}

/** The moves that have not been taken back. */
export function standingIn(log: Log): LogEntry<BoardMove>[] {
  const undone = undoneIn(log);
  return log.filter(changesBoard).filter(({ id }) => !undone.has(id));
}

/** Takes back the latest standing move of one author or, with none named, of anyone. */
export function undoFor(log: Log, by?: string): Move | undefined {
  const latest = lastOf(standingIn(log).filter((entry) => by === undefined || entry.by === by));
  return latest && { type: "undo", entries: [latest.id] };
}

/** Restores what that author took back last, unless they have moved since. */
export function redoFor(log: Log, by?: string): Move | undefined {
  const undone = undoneIn(log);
  for (const entry of log.filter((entry) => by === undefined || entry.by === by).reverse()) {
    if (changesBoard(entry)) return undefined;
    const id = entry.move.type === "undo" && entry.move.entries.find((id) => undone.has(id));
    if (id) return { type: "redo", entries: [id] };
  }
  return undefined;
}
