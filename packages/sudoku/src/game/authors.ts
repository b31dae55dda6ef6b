// Who wrote what, on a board that several people share. Each digit and each note belongs to the last
// standing move that wrote it:
//
//   Ann  r1c3 = 9      Bob  r1c3 = 4      Bob  undo        r1c3 is 9 again, and Ann's
import { changesBoard, type LogEntry, type Log, type Move, standingIn } from "./log.ts";
import { placeOf } from "./markup.ts";
import type { BoardMove, NoteKind } from "./position.ts";

export interface Placed {
  digit: number;
  by: string;
}

/** The digits that a move writes. 0 clears a cell. */
export function digitsBy(move: Move): [cell: number, digit: number][] {
  if (move.type === "digit") return move.cells.map((cell) => [cell, move.digit]);
  return move.type === "step" ? move.place : [];
}

/** The digits that stand in cells without a given, by cell. It is far quicker than a whole position. */
export function placedIn(log: Log, givens: readonly number[]): Map<number, Placed> {
  const placed = new Map<number, Placed>();
  for (const { by, move } of standingIn(log)) {
    for (const [cell, digit] of digitsBy(move)) {
      if (digit && !givens[cell]) placed.set(cell, { digit, by });
      else placed.delete(cell);
    }
  }
  return placed;
}

export const noteKey = (kind: NoteKind, cell: number, digit: number): string =>
  `${kind} ${cell} ${digit}`;

/** The author of each note that was ever put on, by its `noteKey`. */
export function noteAuthorsIn(log: Log): Map<string, string> {
  const authors = new Map<string, string>();
  for (const { by, move } of standingIn(log)) {
    if ((move.type !== "corner" && move.type !== "centre") || !move.on) continue;
    for (const cell of move.cells) authors.set(noteKey(move.type, cell, move.digit), by);
  }
  return authors;
}

/** What a move writes. A later move with the same key replaces it. */
function keysOf(move: BoardMove): string[] {
  const digits = digitsBy(move).map(([cell]) => `digit ${cell}`);
  switch (move.type) {
    case "corner":
    case "centre":
      return move.cells.map((cell) => noteKey(move.type, cell, move.digit));
    case "step":
      return [...digits, ...move.strike.map(([cell, digit]) => `strike ${cell} ${digit}`)];
    case "clear-notes":
    case "colour":
      return move.cells.map((cell) => `${move.type} ${cell}`);
    case "mark":
      return move.marks.map(placeOf);
    default:
      return move.type === "digit" ? digits : [move.type];
  }
}

/** Those of `entries` that stand in `log`, and that no later one of them has replaced. */
export function unreplaced(entries: Log, log = entries): Set<LogEntry> {
  const standing = new Set<LogEntry>(standingIn(log));
  const latest = new Map<string, LogEntry>();
  for (const entry of entries.filter(changesBoard).filter((one) => standing.has(one))) {
    for (const key of keysOf(entry.move)) latest.set(key, entry);
  }
  return new Set(latest.values());
}

/** Keeps the last `whole` entries, and of those before them only the moves that nothing has replaced. */
export function thinned(log: Log, whole: number): LogEntry[] {
  const older = log.slice(0, -whole);
  const kept = unreplaced(older, log);
  return [...older.filter((entry) => kept.has(entry)), ...log.slice(-whole)];
}
