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
  /** Drops the moves before it, to make room in a full log. */
  | { type: "cut" };

export interface Entry<Kind extends Move = Move> {
  /** Unique within the game. */
  id: string;
  /** Whose it is: a device, or a player at a shared board. */
  by: string;
  /** Its place in the order: the author's clock in milliseconds, but after all that they had seen. */
  at: number;
  /** What the game's clock showed. */
  ms: number;
  move: Kind;
}

export type Log = readonly Entry[];

const ABOUT_THE_GAME = ["undo", "redo", "finish", "give-up", "aid", "delete", "reopen", "cut"];

export const changesBoard = (entry: Entry): entry is Entry<BoardMove> =>
  !ABOUT_THE_GAME.includes(entry.move.type);

export const lastOf = <Item>(list: readonly Item[]): Item | undefined => list[list.length - 1];

export const isEnding = ({ move }: Entry): boolean =>
  move.type === "finish" || move.type === "give-up";

export function joinLogs(a: Log, b: Log): Entry[] {
  const byId = new Map([...b, ...a].map((entry) => [entry.id, entry]));
  const all = [...byId.values()].sort((x, y) => x.at - y.at || (x.id < y.id ? -1 : 1));
  const cut = all.map(({ move }) => move.type).lastIndexOf("cut");
  return all.filter((entry, index) => index >= cut || isEnding(entry));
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
export function standingIn(log: Log): Entry<BoardMove>[] {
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
