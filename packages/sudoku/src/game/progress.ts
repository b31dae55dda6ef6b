// How a game has gone so far, as a teacher would ask. It is summed up in a tally of fixed size, to
// which new entries can be added without reading the log again.
import { digitsOf } from "../geometry/digits.ts";
import { digitsBy } from "./authors.ts";
import { type Aid, endingOf, type Game } from "./game.ts";
import { changesBoard, type LogEntry, lastOf, type Log, standingIn } from "./log.ts";

export interface Progress {
  /** Blanks that now hold their right digit. */
  right: number;
  /** Each use of a hint, a check or another aid. */
  hints: number;
  /** Wrong digits written, mended since or not. */
  slips: number;
  /** Playing time since a cell last got its right digit for the first time. */
  idleMs: number;
}

type Write = [id: string, digit: number];

export interface Tally {
  /** For each cell, the latest standing moves that wrote it. The last one shows. */
  writes: Write[][];
  /** What was undone since the last move, and the cells and digits that each had written. */
  undone: [id: string, written: [number, number][]][];
  /** The cells that have had their right digit, and the time of the latest. */
  found: number[];
  foundAt: number;
  slips: number;
  aids: Partial<Record<Aid, number>>;
}

interface Solved {
  puzzle: string;
  solution: string;
}

const WRITES_KEPT = 6;
const UNDONE_KEPT = 50;

/** An aid such as the solver is used outside the game and leaves no entry, so it counts once. */
export function hintsIn({ log, aids }: Game): number {
  const used = log.flatMap(({ move }) => (move.type === "aid" ? move.aid : []));
  return used.length + aids.filter((aid) => !used.includes(aid)).length;
}

/** What holds whether or not an entry is undone. */
function count(tally: Tally, entries: Log, { puzzle, solution }: Solved): void {
  const [givens, wanted] = [digitsOf(puzzle), digitsOf(solution)];
  for (const { move, ms } of entries) {
    if (move.type === "aid") tally.aids[move.aid] = (tally.aids[move.aid] ?? 0) + 1;
    for (const [cell, digit] of digitsBy(move)) {
      if (!digit || givens[cell]) continue;
      if (digit !== wanted[cell]) tally.slips++;
      else if (!tally.found.includes(cell)) {
        tally.found.push(cell);
        tally.foundAt = Math.max(tally.foundAt, ms);
      }
    }
  }
}

function write({ writes }: Tally, id: string, digits: [number, number][]): void {
  for (const [cell, digit] of digits) {
    const own = writes[cell]!;
    if (lastOf(own)![0] === id) own.pop();
    if (own.push([id, digit]) > WRITES_KEPT) own.shift();
  }
}

function make(tally: Tally, { id, move }: LogEntry): void {
  tally.undone = [];
  write(
    tally,
    id,
    move.type === "restart" ? tally.writes.map((_, cell) => [cell, 0]) : digitsBy(move),
  );
}

/** False if the tally does not reach back far enough. */
function undo(tally: Tally, id: string): boolean {
  const written: [number, number][] = [];
  for (const [cell, own] of tally.writes.entries()) {
    if (!own.some(([by]) => by === id)) continue;
    if (own.length === 1 || lastOf(own)![0] !== id) return false;
    written.push([cell, own.pop()![1]]);
  }
  return tally.undone.push([id, written]) <= UNDONE_KEPT;
}

function redo(tally: Tally, id: string): boolean {
  const [undone, written] = tally.undone.pop() ?? [];
  if (undone === id) write(tally, id, written!);
  return undone === id;
}

export function tallyOf(log: Log, solved: Solved): Tally {
  const writes = digitsOf(solved.solution).map((): Write[] => [["", 0]]);
  const tally = { writes, undone: [], found: [], foundAt: 0, slips: 0, aids: {} };
  count(tally, log, solved);
  for (const entry of standingIn(log)) make(tally, entry);
  return tally;
}

/** Adds the entries that follow those in `tally`. Undefined if that takes the whole log. */
export function addToTally(tally: Tally, entries: Log, solved: Solved): Tally | undefined {
  count(tally, entries, solved);
  for (const entry of entries) {
    const { move } = entry;
    if (move.type === "undo" || move.type === "redo") {
      const step = move.type === "undo" ? undo : redo;
      if (!move.entries.every((id) => step(tally, id))) return undefined;
    } else if (changesBoard(entry)) make(tally, entry);
  }
  return tally;
}

/** Of the game's log, only an ending is looked at. */
export function progressOf(game: Game, tally: Tally, solution: string): Progress {
  const [givens, wanted] = [digitsOf(game.puzzle), digitsOf(solution)];
  const ending = endingOf(game.log)?.move;
  const digits =
    ending?.type === "finish" ? digitsOf(ending.grid) : tally.writes.map((own) => lastOf(own)![1]);
  const uses = { ...Object.fromEntries(game.aids.map((aid) => [aid, 1])), ...tally.aids };
  return {
    right: digits.filter((digit, cell) => !givens[cell] && digit === wanted[cell]).length,
    hints: Object.values(uses).reduce((all, one) => all + one, 0),
    slips: tally.slips,
    idleMs: Math.max(0, game.ms - tally.foundAt),
  };
}
